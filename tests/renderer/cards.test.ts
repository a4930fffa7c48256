import fc from 'fast-check'
import { expect, it } from 'vitest'
import { answerIn, isAcceptable, makeCard, startOfEdit } from '../../src/renderer/review/cards.ts'

const word = fc.constantFrom('star', 'seat', '')
const entry = fc.record({
  text: word,
  state: fc.constantFrom('sure', 'unsure', 'confirmed', 'dropped', 'crossed-out'),
  guesses: fc.array(fc.record({ text: word }), { maxLength: 3 }),
  looksCrossedOut: fc.boolean(),
  isQuestion: fc.boolean(),
  isTossUp: fc.boolean(),
})

it('leaves every card saying what its editor showed', () => {
  fc.assert(
    fc.property(entry, fc.option(word), (entry, typed) => {
      const card = makeCard(entry, entry, undefined)
      const text = typed ?? startOfEdit(card)
      const answer = answerIn({ text, isTouched: typed !== null }, card)
      expect(makeCard(entry, entry, answer).text).toBe(text || null)
      if (typed !== null) expect(answer).toBe(typed || null)
    }),
    { seed: 1, numRuns: 500 },
  )
})

it('offers both readings of a toss-up, and accepts neither until one is chosen', () => {
  const guesses = [{ text: 'freind' }, { text: 'friend' }]
  const tossUp = { text: 'freind', state: 'unsure', guesses, isQuestion: true, isTossUp: true }
  const card = makeCard(tossUp, tossUp, undefined)
  expect(card).toMatchObject({ text: null, alternatives: ['freind', 'friend'], needsChoice: true })
  expect(isAcceptable(card)).toBe(false)
  expect(makeCard(tossUp, tossUp, 'friend')).toMatchObject({ text: 'friend', needsChoice: false })
  expect(makeCard({ ...tossUp, isQuestion: false }, tossUp, undefined).needsChoice).toBe(false)
})
