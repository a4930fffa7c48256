import { expect, it } from 'vitest'
import { whyAsked } from '../../src/renderer/review/why.ts'
import { english } from '../../src/shared/messages/words.ts'

const guesses = [
  { text: 'star', onBoard: true },
  { text: 'seat', onBoard: true },
  { text: 'stir', onBoard: false },
  { text: 'plart', onBoard: true, isWord: false },
]

it.each([
  ['star', ['stir'], { star: ['North'] }, 'North has this too'],
  ['stir', ['star'], { star: ['North', 'West'] }, 'North and West have STAR'],
  ['stir', ['star'], { stir: ['North'] }, 'STAR would score'],
  ['stir', ['star', 'seat'], { seat: ['North'] }, 'STAR would score'],
  ['star', ['seat'], {}, 'SEAT would score too'],
  ['star', ['plart'], { plart: ['North'] }, 'It scores only if it is read right'],
])('says why %s or %s is asked about', (text, alternatives, others, why) => {
  const said = whyAsked(
    { text, alternatives, guesses },
    (each) => others[each] ?? [],
    (each) => each.toUpperCase(),
  )
  expect(english.say(said)).toBe(why)
})

it('says so when the doubt is not about the text', () => {
  const card = { text: 'star', alternatives: [], guesses, mayNotBeWhole: true }
  expect(english.say(whyAsked(card, () => ['North'], String))).toBe('It may not be one whole answer')
})
