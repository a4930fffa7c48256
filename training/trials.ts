import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { builtInFile } from '../src/main/dictionary/built-in.ts'
import { openDictionary } from '../src/main/dictionary/dictionary.ts'
import { sumLanguage } from '../src/main/reader/decode/sums.ts'
import type { Language } from '../src/main/reader/decode/weigh.ts'
import { wordLanguage } from '../src/main/reader/decode/words.ts'
import { turnHalf } from '../src/main/reader/detect/grey.ts'
import type { GreyImage } from '../src/main/reader/image/image.ts'
import { spell } from '../src/shared/doubts/handwriting.ts'
import { neighboursOf } from '../src/shared/games/boggle/dice.ts'
import { shakeBoard } from '../src/shared/games/boggle/editions.ts'
import { withRulings } from '../src/shared/games/boggle/lexicon.ts'
import { findPath } from '../src/shared/games/boggle/path.ts'
import type { Board, Decision } from '../src/shared/round.ts'
import { resolveRules } from '../src/shared/rules.ts'
import { seededRandom } from '../tests/support/sheets-pen.ts'

/** A crop by a writer who was left out of training, and a round in which it could have been written. */
export interface Trial {
  /** `junk` is a word upside down, which spells nothing. */
  kind: 'english' | 'words' | 'capitals' | 'sums' | 'digits' | 'junk'
  text: string
  writer: string
  crop: GreyImage
  language: Language
}

/** What players are taken to write besides the words of the board. The fitted priors follow from these. */
const shares = { offBoard: 0.1, noWord: 0.03, junk: 0.01 }

/** The English writers all copied one passage, whose commonest words must not be most of the set. */
const mostCopies = 20

const plainestForm = -2

const random = seededRandom(1)
const pick = <T>(items: readonly T[]): T | undefined => items[Math.floor(random() * items.length)]
const dictionary = openDictionary(builtInFile('en-us'))

export function readPgm(file: string): GreyImage {
  const bytes = readFileSync(file)
  const [header, width, height] = /^P5\s(\d+) (\d+)\s255\s/.exec(bytes.toString('latin1', 0, 30))!
  return { width: Number(width), height: Number(height), data: bytes.subarray(header.length) }
}

function boardWith(word: string): Board {
  const board = [...shakeBoard('boggle', random)]
  const path: number[] = []
  for (const letter of word) {
    const near = path.length > 0 ? neighboursOf(board)[path.at(-1)!]! : [...board.keys()]
    const die = pick(near.filter((die) => !path.includes(die)))
    if (die === undefined) return boardWith(word)
    board[die] = letter
    path.push(die)
  }
  return board
}

/** The board holds a spelling one letter away, and half the time that is a legal word: the worst trap. */
function boardNear(word: string): Board {
  const near = [...word].flatMap((_, i) =>
    [...'abcdefghiklmnoprstuvwy'].map((letter) => word.slice(0, i) + letter + word.slice(i + 1)),
  )
  const legal = near.filter((text) => dictionary.has(text))
  for (;;) {
    const board = boardWith((random() < 0.5 && pick(legal)) || pick(near)!)
    if (!findPath(board, word)) return board
  }
}

/** These sums were not made from dice, so the dice offer every digit, and those of the sum twice. */
function sumsLanguage(text: string): Language {
  const grid = Array.from(`0123456789${text.replace(/\D/g, '')}`.padEnd(16, '0').slice(0, 16), Number)
  const rules = resolveRules('zero', { from: 'anywhere' })
  return sumLanguage({ kind: 'sums', setup: { game: 'zero', grid }, rules, seats: [] })
}

/** Real ink of a misspelling is scarce, so now and then a word is struck from the dictionary to stand in for one. */
function wordsLanguage(text: string): Language {
  const board = random() < shares.offBoard ? boardNear(text) : boardWith(text)
  const struck = new Map<string, Decision>(random() < shares.noWord ? [[text, 'refuse']] : [])
  const task = { kind: 'words' as const, board, dictionaryFile: dictionary.file, extraWords: [] }
  return wordLanguage(task, { ...dictionary, ...withRulings(dictionary, struck) })
}

/** Reads the folder that `recogniser/evaluate.py` leaves. */
export function loadTrials(folder: string): Trial[] {
  const index: (Pick<Trial, 'kind' | 'text' | 'writer'> & { file: string })[] = JSON.parse(
    readFileSync(join(folder, 'index.json'), 'utf8'),
  )
  const trials: Trial[] = []
  const copies = new Map<string, number>()
  const shuffled = index.map((one) => ({ ...one, order: random() })).sort((a, b) => a.order - b.order)
  for (const { file, kind, text, writer } of shuffled) {
    const crop = (): GreyImage => readPgm(join(folder, file))
    if (kind === 'sums' || kind === 'digits') {
      const language = sumsLanguage(text)
      // Training draws all manner of sums, and the odds are for those that players write.
      if (language.oddities(spell(text)).form! >= plainestForm)
        trials.push({ kind, writer, text: spell(text), crop: crop(), language })
      continue
    }
    const key = `${kind} ${text}`
    copies.set(key, (copies.get(key) ?? 0) + 1)
    if (!dictionary.has(text) || copies.get(key)! > mostCopies) continue
    const language = wordsLanguage(text)
    if (random() < shares.junk)
      trials.push({ kind: 'junk', writer, text: '', crop: turnHalf(crop()), language })
    else trials.push({ kind, writer, text, crop: crop(), language })
  }
  return trials
}
