import { readFile } from 'node:fs/promises'
import { setTimeout as sleep } from 'node:timers/promises'
import { parseBoard } from '../../../shared/games/boggle/board.ts'
import { builtInFile } from '../../dictionary/built-in.ts'
import { waitingJobs } from '../../ledger/queries/sheets.ts'
import type { Row } from '../../ledger/rows.ts'
import type { EarlierPage, SheetPhoto, Task } from '../../reader/reader.ts'
import { resourcePath } from '../../resources.ts'
import { dictionaryById } from '../core/dictionaries.ts'
import type { Referee } from '../core/referee.ts'

/** A timer that is stopped sooner was only passed through, and its sheets should not stand behind the sample's. */
const settledMilliseconds = 2000

/** The round's own dictionary, which the reader then has open. */
async function sampleTask(referee: Referee, { dictionaryId, language }: Row<'rounds'>): Promise<Task> {
  const { board } = parseBoard(JSON.parse(await readFile(resourcePath('sample', 'round.json'), 'utf8')).board)
  const dictionaryFile =
    dictionaryId === null ? builtInFile('en-us') : dictionaryById(referee, dictionaryId).file
  return { kind: 'words', board, language, dictionaryFile, extraWords: [] }
}

async function readSample(referee: Referee, roundId: number): Promise<void> {
  const { store, reader, layout } = referee
  const isIdle = () =>
    store.get('rounds', roundId).timer.state === 'running' && waitingJobs(store).length === 0
  if (!isIdle()) return
  const round = store.get('rounds', roundId)
  const request = {
    task: await sampleTask(referee, round),
    names: [],
    reader: store.get('tournaments', round.tournamentId).reader,
    secondModel: layout.secondModel,
  }
  const read = async (some: SheetPhoto[], earlierPages: EarlierPage[] = []) =>
    isIdle()
      ? Promise.all(some.map(({ jpeg }) => reader.read({ ...request, image: jpeg, earlierPages })))
      : []

  const { sheets } = await reader.takeIn(await readFile(resourcePath('sample', 'table.jpg')))
  const readings = await read(sheets.slice(0, 2))
  // One of them again and a new one, as in a round on used paper.
  await read(
    sheets.slice(1, 3),
    readings.flatMap(({ ink }, id) => (ink ? { id, ink } : [])),
  )
}

/**
 * While the players write, the reader starts, loads its models and compiles its code on the sample round. Never rejects:
 * whatever goes wrong is told when a real sheet meets it.
 */
export async function warmUpReader(referee: Referee, roundId: number): Promise<void> {
  await sleep(settledMilliseconds, undefined, { ref: false })
  await readSample(referee, roundId).catch(() => undefined)
}
