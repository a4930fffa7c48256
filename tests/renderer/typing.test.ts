import fc from 'fast-check'
import { expect, it } from 'vitest'
import { typeFace } from '../../src/renderer/board/typing.ts'
import { seatKeys } from '../../src/renderer/sheets/seat-keys.ts'

const board = fc.array(fc.constantFrom(...'abcde', 'qu'), { minLength: 16, maxLength: 16 })
const doubts = fc.subarray([...Array(16).keys()], { minLength: 1, maxLength: 6 })

function typeAll(dice, faces, doubtful) {
  for (const face of faces) {
    dice = typeFace(dice, face, doubtful)
    doubtful = doubtful.filter((die) => !dice.typed.includes(die))
  }
  return { faces: dice.faces, doubtful }
}

it('makes sixteen letters the board, from the first die or from where a photo left the cursor', () => {
  fc.assert(
    fc.property(board, board, doubts, fc.boolean(), (faces, typed, doubtful, isClicked) => {
      const dice = isClicked ? { faces, cursor: 0 } : { faces, cursor: doubtful[0], answers: [] }
      expect(typeAll(dice, [...typed, 'z'], doubtful)).toEqual({ faces: typed, doubtful: [] })
    }),
    { seed: 1 },
  )
})

it('gives a letter to each doubtful die, and leaves the others', () => {
  fc.assert(
    fc.property(board, doubts, (faces, doubtful) => {
      const typed = doubtful.map((die) => `face ${die}`)
      expect(typeAll({ faces, cursor: doubtful[0], answers: [] }, typed, doubtful).faces).toEqual(
        faces.map((face, die) => (doubtful.includes(die) ? `face ${die}` : face)),
      )
    }),
    { seed: 1 },
  )
})

it.each([1, 10, 11, 24, 99, 100])('gives each of %i seats a number that begins no other', (count) => {
  const keys = seatKeys(count)
  expect(keys).toHaveLength(count)
  for (const key of keys) expect(keys.filter((other) => other.startsWith(key))).toEqual([key])
})
