import { seededRandom } from '../../../chance.ts'
import type { LanguageName } from '../../../languages/names.ts'
import { faceOfLetter, languages } from '../../../languages/registry.ts'
import { isDiceWord, spellOnDice } from '../../../languages/spelling.ts'
import { message, type Message } from '../../../messages/message.ts'
import type { Board, BoggleSetup } from '../../../round.ts'
import type { EditionName } from '../../names.ts'
import { boggleSetup } from '../board.ts'
import { blockedFace } from '../dice.ts'
import { editions } from '../editions.ts'
import type { Vocabulary } from '../lexicon.ts'
import { findPath } from '../path.ts'
import { solveBoard } from '../solve.ts'
import { faultyMark, formFaults } from '../word.ts'
import { fillBest } from './fill.ts'
import { layWords } from './lay-words.ts'

export interface WordBoardOrder {
  /** As the teacher wrote them. */
  words: readonly string[]
  edition: EditionName
  language: LanguageName
  minLength: number
  seed: number
}

export interface WordBoard {
  setup: BoggleSetup
  /** Both are in the order of the list, and as they were written. */
  placed: string[]
  left: { word: string; reason: Message }[]
  /** How many everyday words the board holds. */
  everyday: number
}

/** In everyday words. One that is rare and may offend is avoided too, where that costs little. */
const costOfRareOffence = 12

const facesOf = (word: string, language: LanguageName): string[] =>
  word.match(languages[language].qFace === 'qu' ? /qu|./g : /./g) ?? []

/** What lies within a word, forwards or backwards, is on every board that holds it. */
function holdsBanned(word: string, isBanned: (part: string) => boolean, language: LanguageName): boolean {
  const faces = facesOf(word, language)
  return [faces, faces.toReversed()].some((chain) =>
    chain.some((_, from) => chain.some((_, last) => isBanned(chain.slice(from, last + 1).join('')))),
  )
}

/** A board that holds as many of the words as can be found room for, and is good to play besides. */
export function makeWordBoard(order: WordBoardOrder, vocabulary: Vocabulary): WordBoard {
  const { edition, language, minLength } = order
  const { size } = editions[edition]
  const random = seededRandom(order.seed)
  const isBanned = (word: string): boolean =>
    word.length >= minLength && vocabulary.isOffensive(word) && vocabulary.isEveryday(word)
  const wordsOn = (board: Board): string[] =>
    solveBoard(board, vocabulary, { minLength, edition }).map(({ word }) => word)

  function faultOf(word: string): Message | undefined {
    const mark = faultyMark(word)
    const faces = facesOf(word, language)
    if (mark) return formFaults[mark]
    if (!isDiceWord(word)) return message('prepare.notOnDice')
    if (word.length < minLength) return message('prepare.tooShort', { minLength })
    if (faces.length > size ** 2) return message('prepare.tooLong')
    if (faces.includes('q') && faceOfLetter('q', language) !== 'q') return message('prepare.loneQ')
    return holdsBanned(word, isBanned, language) ? message('prepare.wouldOffend') : undefined
  }

  const wanted = [...Map.groupBy(order.words, (word) => spellOnDice(word, language))].map(
    ([spelt, [word]]) => ({
      ...{ word: word!, spelt },
      fault: faultOf(spelt),
    }),
  )
  const bag = Object.entries(languages[language].letters).flatMap(([letter, count]) =>
    Array<string>(count).fill(faceOfLetter(letter, language)),
  )
  // A draft numbers the faces, and its blank is a face that no word has.
  const faces = [...new Set([blockedFace, ...bag, 'ñ'])]
  const chainOf = (word: string): number[] => facesOf(word, language).map((face) => faces.indexOf(face))
  const boardOf = (draft: Uint8Array): Board => Array.from(draft, (face) => faces[face]!)

  const drafts = layWords({
    ...{ size, random },
    chains: wanted.filter(({ fault }) => !fault).map(({ spelt }) => chainOf(spelt)),
    findBanned: (draft) => wordsOn(boardOf(draft)).filter(isBanned).map(chainOf),
  })
  function worthOf(word: string): number {
    if (vocabulary.isOffensive(word)) return isBanned(word) ? -Infinity : -costOfRareOffence
    return Number(vocabulary.isEveryday(word))
  }
  const rate = (board: Board): number => wordsOn(board).reduce((sum, word) => sum + worthOf(word), 0)
  const board = fillBest(drafts.map(boardOf), { bag, random, rate })

  const isPlaced = ({ spelt, fault }: (typeof wanted)[number]): boolean => !fault && !!findPath(board, spelt)
  return {
    setup: boggleSetup(board, edition, language),
    placed: wanted.filter(isPlaced).map(({ word }) => word),
    left: wanted
      .filter((each) => !isPlaced(each))
      .map(({ word, fault }) => ({ word, reason: fault ?? message('prepare.noRoom') })),
    everyday: wordsOn(board).filter((word) => worthOf(word) > 0).length,
  }
}
