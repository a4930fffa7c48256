import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { builtInFile } from '../src/main/dictionary/built-in.ts'
import { openDictionary } from '../src/main/dictionary/dictionary.ts'
import { spell } from '../src/main/reader/decode/carry.ts'
import type { GreyImage } from '../src/main/reader/image/image.ts'
import type { Task } from '../src/main/reader/reader.ts'
import { neighboursOf } from '../src/shared/games/boggle/dice.ts'
import { shakeBoard } from '../src/shared/games/boggle/editions.ts'
import { findPath } from '../src/shared/games/boggle/path.ts'
import type { Board } from '../src/shared/round.ts'
import { resolveRules } from '../src/shared/rules.ts'
import { seededRandom } from '../tests/support/sheets-pen.ts'

/** A crop by a writer who was left out of training, and a round in which it could have been written. */
export interface Trial {
  kind: 'words' | 'capitals' | 'sums'
  text: string
  writer: string
  crop: GreyImage
  task: Task
}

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

function taskFor(kind: Trial['kind'], text: string): Task {
  if (kind === 'sums') {
    const grid = Array.from({ length: 16 }, () => Math.floor(random() * 10))
    return { kind, setup: { game: 'zero', grid }, rules: resolveRules('zero'), seats: [] }
  }
  const board = random() < 0.1 ? boardNear(text) : boardWith(text)
  return { kind: 'words', board, dictionaryFile: dictionary.file, extraWords: [] }
}

/** Reads the folder that `recogniser/evaluate.py` leaves. A tenth of the words are not on their boards. */
export function loadTrials(folder: string): Trial[] {
  const index: (Omit<Trial, 'crop' | 'task'> & { file: string })[] = JSON.parse(
    readFileSync(join(folder, 'index.json'), 'utf8'),
  )
  return index.map(({ file, kind, text, writer }) => ({
    kind,
    writer,
    text: kind === 'sums' ? spell(text) : text,
    crop: readPgm(join(folder, file)),
    task: taskFor(kind, text),
  }))
}
