import { join } from 'node:path'
import { builtInFile } from '../src/main/dictionary/built-in.ts'
import { openDictionary } from '../src/main/dictionary/dictionary.ts'
import { sumIdiom } from '../src/main/reader/decode/sums.ts'
import type { Idiom } from '../src/main/reader/decode/weigh.ts'
import { wordIdiom } from '../src/main/reader/decode/words.ts'
import { turnHalf } from '../src/main/reader/detect/grey.ts'
import type { GreyImage } from '../src/main/reader/image/image.ts'
import { spell } from '../src/shared/doubts/handwriting.ts'
import { withRulings } from '../src/shared/games/boggle/lexicon.ts'
import { findPath } from '../src/shared/games/boggle/path.ts'
import type { Board, Decision } from '../src/shared/round.ts'
import { resolveRules } from '../src/shared/rules.ts'
import { seededRandom } from '../tests/support/sheets-pen.ts'
import { readIndex, readPgm, type HeldOutCrop } from './held-out.ts'
import { boardWith, shuffled } from './plant.ts'

/** A crop by a writer who was left out of training, and a round in which it could have been written. */
export interface Trial {
  /** `junk` is a word upside down, which spells nothing. */
  kind: HeldOutCrop['kind'] | 'junk'
  text: string
  writer: string
  crop: GreyImage
  idiom: Idiom
}

/** What players are taken to write besides the words of the board. The fitted priors follow from these. */
const shares = { offBoard: 0.1, noWord: 0.02, misspelt: 0.015, junk: 0.01 }

/** The English writers all copied one passage, whose commonest words must not be most of the set. */
const mostCopies = 20

const plainestForm = -2

const random = seededRandom(1)
const pick = <T>(items: readonly T[]): T | undefined => items[Math.floor(random() * items.length)]
const dictionary = openDictionary(builtInFile('en-us'))

/** The board holds a spelling one letter away, and half the time that is a legal word: the worst trap. */
function boardNear(word: string): Board {
  const near = [...word].flatMap((_, i) =>
    [...'abcdefghiklmnoprstuvwy'].map((letter) => word.slice(0, i) + letter + word.slice(i + 1)),
  )
  const legal = near.filter((text) => dictionary.has(text))
  for (;;) {
    const board = boardWith([(random() < 0.5 && pick(legal)) || pick(near)!], random)
    if (!findPath(board, word)) return board
  }
}

/** These sums were not made from dice, so the dice offer every digit, and those of the sum twice. */
function idiomOfSum(text: string): Idiom {
  const grid = Array.from(`0123456789${text.replace(/\D/g, '')}`.padEnd(16, '0').slice(0, 16), Number)
  const rules = resolveRules('zero', { from: 'anywhere' })
  return sumIdiom({ kind: 'sums', setup: { game: 'zero', grid }, rules, seats: [] })
}

const taskOf = (board: Board) => ({
  kind: 'words' as const,
  board,
  dictionaryFile: dictionary.file,
  extraWords: [],
})

/** Now and then a word is struck from the dictionary, to stand for a name or a word that a player made up. */
function idiomOfWord(text: string): Idiom {
  const board = random() < shares.offBoard ? boardNear(text) : boardWith([text], random)
  const struck = new Map<string, Decision>(random() < shares.noWord ? [[text, 'refuse']] : [])
  return wordIdiom(taskOf(board), { ...dictionary, ...withRulings(dictionary, struck) })
}

export function loadTrials(folder: string): Trial[] {
  const trials: Trial[] = []
  const misspelt: Trial[] = []
  const copies = new Map<string, number>()
  for (const { file, kind, text, writer, meant } of shuffled(readIndex(folder), random)) {
    if (kind === 'german' || kind === 'french') continue
    const crop = (): GreyImage => readPgm(join(folder, file))
    if (kind === 'sums' || kind === 'digits') {
      const idiom = idiomOfSum(text)
      // Training draws all manner of sums, and the odds are for those that players write.
      const { form = 0, illFormed } = idiom.oddities(spell(text))
      if (!illFormed && form >= plainestForm)
        trials.push({ kind, writer, text: spell(text), crop: crop(), idiom })
      continue
    }
    if (kind === 'misspelt') {
      // The board holds the word that was meant, which would score.
      if (dictionary.has(meant) && !dictionary.has(text))
        misspelt.push({
          kind,
          writer,
          text,
          crop: crop(),
          idiom: wordIdiom(taskOf(boardWith([meant], random)), dictionary),
        })
      continue
    }
    const key = `${kind} ${text}`
    copies.set(key, (copies.get(key) ?? 0) + 1)
    if (!dictionary.has(text) || copies.get(key)! > mostCopies) continue
    const idiom = idiomOfWord(text)
    if (random() < shares.junk) trials.push({ kind: 'junk', writer, text: '', crop: turnHalf(crop()), idiom })
    else trials.push({ kind, writer, text, crop: crop(), idiom })
  }
  const words = trials.filter(({ idiom }) => idiom.kind === 'words').length
  return [...trials, ...misspelt.slice(0, shares.misspelt * words)]
}
