import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { photographRound } from '../scripts/sample-photo.ts'
import { builtInFile } from '../src/main/dictionary/built-in.ts'
import { openDictionary } from '../src/main/dictionary/dictionary.ts'
import { parseBoard } from '../src/shared/games/boggle/board.ts'
import { solveBoard } from '../src/shared/games/boggle/solve.ts'
import { takePaper } from '../tests/support/paper.ts'
import { board, names, pick } from './material.ts'
import { newFolder } from './measure.ts'

export interface PhotographedRound {
  board: string
  /** Otherwise the board is typed before the round. */
  showsTray: boolean
  photos: string[]
  /** What each player really wrote. */
  lists: Record<string, string[]>
}

/** Rounds that are played on the same paper. */
export type Evening = PhotographedRound[]

const boards = [board, 'H O U S / B F A T / W I R E / C A N D', 'T M L A / T E V K / O E S D / S T A D']

function drawEvening(): Evening {
  const players = names
    .slice(0, 4)
    .map((name, seat) => ({ name, paper: takePaper({ name, seed: seat + 1 }) }))
  return boards.map((dice, round) => {
    const found = solveBoard(parseBoard(dice).board, openDictionary(builtInFile('en-us')), { minLength: 3 })
    const easy = pick(
      found.map(({ word }) => word).filter(({ length }) => length <= 5),
      25,
      9,
    )
    const lists = Object.fromEntries(players.map(({ name }, seat) => [name, pick(easy, 12, seat + 1)]))
    for (const { name, paper } of players) paper.write(lists[name]!, { x: 115 + 340 * round })
    const photo = join(newFolder(), 'table.jpg')
    writeFileSync(
      photo,
      photographRound(
        dice,
        players.map(({ paper }) => paper.canvas),
        3400,
      ),
    )
    return { board: dice, showsTray: true, photos: [photo], lists }
  })
}

interface RoundFile {
  board?: string
  after?: string
  photos?: string[]
  players: { photos?: string[] }[]
}

function readEvenings(folder: string): Evening[] {
  const byLastRound = new Map<string, Evening>()
  for (const name of readdirSync(folder).sort()) {
    const path = (file: string): string => resolve(folder, name, file)
    const read = (file: string): string => readFileSync(path(file), 'utf8')
    const file = JSON.parse(read('round.json')) as RoundFile
    const truth = JSON.parse(read('truth.json')) as Record<string, { text: string }[]>
    const round: PhotographedRound = {
      board: file.board ?? read('board.txt').trim(),
      showsTray: !file.board,
      photos: [file, ...file.players].flatMap(({ photos = [] }) => photos.map(path)),
      lists: Object.fromEntries(
        Object.entries(truth).map(([name, words]) => [name, words.map(({ text }) => text)]),
      ),
    }
    const before = file.after ? path(file.after) : ''
    byLastRound.set(path('round.json'), [...(byLastRound.get(before) ?? []), round])
    byLastRound.delete(before)
  }
  return [...byLastRound.values()]
}

/** The evenings in the folder that STRIKEOUT_SHEETS names, or else one that is drawn here. */
export function photographedEvenings(): Evening[] {
  const folder = process.env.STRIKEOUT_SHEETS
  return folder ? readEvenings(folder) : [drawEvening()]
}
