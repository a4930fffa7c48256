import { globSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { z } from 'zod'
import { InputError } from '../../shared/input-error.ts'
import { counted } from '../../shared/wording.ts'
import { checkShape, parseJson } from '../files/json.ts'
import { blaming, megabyte, readInput } from '../files/read.ts'
import type { RoundFile } from '../files/round-file.ts'
import { decodeText } from '../files/text.ts'
import type { ReaderName } from '../reader/reader.ts'
import { accuracyOf, asAnswered, pairUp, type Accuracy, type KnownEntry, type Pairing } from './accuracy.ts'
import { makeTable, print, printJson } from './output.ts'
import { openRounds, scoreRound, scoreRounds } from './score.ts'

const knownEntry = z.preprocess(
  (entry) => (typeof entry === 'string' ? { text: entry } : entry),
  z.object({ text: z.string().trim().min(1), at: z.tuple([z.number(), z.number()]).optional() }),
)
const truthSchema = z.record(z.string(), z.array(knownEntry))

const meanings: Record<keyof Accuracy, string> = {
  first: 'The best guess is what was written',
  three: 'One of the first three guesses is',
  unsure: 'Marked as unsure',
  asked: 'The game master is asked',
  silent: 'Missed, invented or misread, and not marked',
  exact: 'Players whose score is right once the questions are answered',
}

/** What is on each player's sheets, in the order of the players. */
function readTruth({ path, players }: RoundFile): KnownEntry[][] {
  const file = join(dirname(path), 'truth.json')
  const bytes = readInput(file, 'A file of answers', 50 * megabyte)
  return blaming(file, () => {
    const truth = new Map(Object.entries(checkShape(parseJson(decodeText(bytes)), truthSchema)))
    const stranger = [...truth.keys()].find((name) => !players.some(({ seat }) => seat.name === name))
    if (stranger !== undefined) throw new InputError(`${stranger} is not a player of the round`)
    return players.map(({ seat }) => truth.get(seat.name) ?? [])
  })
}

async function scoresWith(file: RoundFile, board: string | undefined, lists: string[][]): Promise<number[]> {
  const players = file.players.map((player, at) => ({
    ...player,
    typed: [...player.typed, ...lists[at]!.map((text) => ({ text }))],
  }))
  return (await scoreRound({ ...file, board: file.board ?? board, players })).result.players.map(
    ({ score }) => score,
  )
}

export async function measure(
  folder: string,
  options: { reader: ReaderName; json?: boolean },
): Promise<void> {
  const paths = globSync(['round.json', '*/round.json'], { cwd: folder }).sort()
  if (paths.length === 0) throw new InputError(`${folder}: there is no round.json in it, or in its folders`)
  const files = await openRounds(paths.map((path) => join(folder, path)))
  const truths = new Map(files.map((file) => [file, readTruth(file)]))
  const entries = [...truths.values()].flat(2).length
  if (entries === 0) throw new InputError(`${folder}: no truth.json lists any entry`)

  const pairings: Pairing[] = []
  const areExact: boolean[] = []
  for await (const { file, result } of scoreRounds(files, options.reader)) {
    const truth = truths.get(file)!
    const lists = result.players.map((player, at) =>
      pairUp(
        truth[at]!,
        player.entries.filter(({ box }) => box),
      ),
    )
    const right = await scoresWith(
      file,
      result.board,
      truth.map((list) => list.map(({ text }) => text)),
    )
    const got = await scoresWith(file, result.board, lists.map(asAnswered))
    pairings.push(...lists.flat())
    areExact.push(...got.map((score, at) => score === right[at]))
  }

  const accuracy = accuracyOf(pairings, areExact)
  if (options.json) return printJson({ ...accuracy, entries, players: areExact.length })
  const rows = Object.entries(meanings).map(([name, meaning]) => [
    name,
    `${accuracy[name as keyof Accuracy].toFixed(1)}%`.padStart(6),
    meaning,
  ])
  print([
    `${counted(entries, 'entry', 'entries')} by ${counted(areExact.length, 'player')}`,
    ...makeTable(rows),
  ])
}
