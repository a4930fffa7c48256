import { foldWord } from '../../../shared/games/boggle/word.ts'
import type { Language } from '../../../shared/languages/language.ts'
import { classOfLetter, markedClasses, tick } from '../recognise/alphabet.ts'
import type { Folding } from './lattice.ts'

const lookAlikes: Folding = {
  b: { 6: 0.2, 8: 0.2, ß: 0.3 },
  c: { '(': 0.2 },
  g: { 9: 0.4, 6: 0.2 },
  i: { 1: 0.4, '/': 0.2 },
  l: { 1: 0.4, '(': 0.2, '/': 0.2 },
  o: { 0: 0.8 },
  q: { 9: 0.4 },
  s: { 5: 0.6 },
  t: { '+': 0.6, 7: 0.2 },
  v: { [tick]: 0.2 },
  z: { 2: 0.6 },
  // A hurried umlaut is one stroke.
  ä: { á: 0.5 },
  ö: { ó: 0.5 },
  ü: { ú: 0.5 },
}

/** A mark that the language does not use is a speck or a loan word's, or else the letter under it is misread. */
const foreignMark = 0.5

/**
 * A marked letter is a symbol of its own where the dice spell it differently, and otherwise counts for its plain
 * letter. Hyphens and apostrophes are kept, or CAN'T would score as CANT.
 */
export function letterFolding({ onDice, markedLetters }: Language): Folding {
  const own = markedClasses.filter((marked) => marked in onDice)
  const used = new Set(Array.from(markedLetters, classOfLetter))
  const folding: Folding = { _: { _: 1, ' ': 0.1, '.': 0.5, ',': 0.5, '·': 0.3, [tick]: 0.7 } }
  for (const symbol of [..."abcdefghijklmnopqrstuvwxyz'-", ...own]) {
    const accented = markedClasses.filter((marked) => !own.includes(marked) && foldWord(marked) === symbol)
    folding[symbol] = {
      [symbol]: 1,
      ...lookAlikes[symbol],
      ...Object.fromEntries(accented.map((marked) => [marked, used.has(marked) ? 1 : foreignMark])),
    }
  }
  return folding
}
