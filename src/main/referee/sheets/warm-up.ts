import { readFile } from 'node:fs/promises'
import { setTimeout as sleep } from 'node:timers/promises'
import { parseBoard } from '../../../shared/games/boggle/board.ts'
import { builtInFile } from '../../dictionary/built-in.ts'
import { waitingJobs } from '../../ledger/queries/sheets.ts'
import type { Task } from '../../reader/reader.ts'
import { resourcePath } from '../../resources.ts'
import type { Referee } from '../core/referee.ts'

/** A timer that is stopped sooner was only passed through, and its sheets should not stand behind the sample's. */
const settledMilliseconds = 2000

async function readSample({ store, reader, layout }: Referee, roundId: number): Promise<void> {
  const { timer, tournamentId } = store.get('rounds', roundId)
  if (timer.state !== 'running' || waitingJobs(store).length > 0) return
  const tools = { reader: store.get('tournaments', tournamentId).reader, secondModel: layout.secondModel }
  const { board } = parseBoard(JSON.parse(await readFile(resourcePath('sample', 'round.json'), 'utf8')).board)
  const task: Task = { kind: 'words', board, dictionaryFile: builtInFile('en-us'), extraWords: [] }
  const { sheets } = await reader.takeIn(await readFile(resourcePath('sample', 'table.jpg')))
  const oneForEachProcess = sheets.slice(0, reader.readsAtOnce)
  await Promise.all(
    oneForEachProcess.map(({ jpeg }) => reader.read({ image: jpeg, task, names: [], ...tools })),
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
