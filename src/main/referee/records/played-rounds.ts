import { setImmediate as breathe } from 'node:timers/promises'
import { gameOf } from '../../../shared/games/registry.ts'
import type { PlayedRound } from '../../../shared/progress/progress.ts'
import { workAt } from '../../../shared/progress/work.ts'
import type { Dictionary } from '../../dictionary/dictionary.ts'
import { JobCancelled, type JobOptions } from '../../jobs/run.ts'
import { hasTable, roundAt } from '../../ledger/queries/play.ts'
import type { ClosedTable } from '../../ledger/queries/progress.ts'
import { dictionaryById } from '../core/dictionaries.ts'
import { kept } from '../core/kept.ts'
import type { Referee } from '../core/referee.ts'
import { problemOf } from '../core/trouble.ts'

type TableWork = Pick<PlayedRound, 'works' | 'targets'>

/** More than a club's year. */
const mostKept = 8000

/** Verdicts take long to parse and much room, so this digest of them is what is kept. */
const workAtTable = kept(
  ({ store }, tableId) => store.versions.ofTournament(roundAt(store, tableId).tournamentId),
  (referee, tableId): TableWork | undefined => {
    const { store } = referee
    const { result, setup, roundId } = store.get('tables', tableId)
    if (!result || !setup) return undefined
    const game = gameOf(setup)
    // Verdicts from before absences were stored do not say.
    const sheets = store.all('sheets', { tableId, removed: false })
    const present = result.players.filter(
      ({ id, absent }) => !absent && sheets.some(({ playerId }) => playerId === id),
    )
    const { rules, dictionaryId } = store.get('rounds', roundId)
    let dictionary: Dictionary | undefined
    // The verdicts are stored, so they are still counted when their dictionary has been lost.
    if (dictionaryId !== null) problemOf(() => (dictionary = dictionaryById(referee, dictionaryId)))
    const works = workAt(present, game, (word) => dictionary?.isOffensive(word) ?? false)
    return { works, targets: game.targetsOn?.({ setup, rules }) ?? [] }
  },
  { most: mostKept },
)

/** Lets waiting requests through. The table may have been opened again or deleted meanwhile. */
export async function readWork(referee: Referee, tableId: number): Promise<TableWork | undefined> {
  await breathe()
  return hasTable(referee.store, tableId) ? workAtTable(referee, tableId) : undefined
}

/** The rounds of these tables, in their order. */
export async function readRounds(
  referee: Referee,
  tables: ClosedTable[],
  { signal, onProgress }: JobOptions = {},
): Promise<PlayedRound[]> {
  const rounds = new Map<number, PlayedRound>()
  for (const [done, { id, roundId, closedAt, ...facts }] of tables.entries()) {
    const table = await readWork(referee, id)
    if (signal?.aborted) throw new JobCancelled()
    onProgress?.(done / tables.length)
    if (!table) continue
    const round: PlayedRound = rounds.get(roundId) ?? {
      ...facts,
      id: roundId,
      at: closedAt,
      targets: [],
      works: new Map(),
    }
    rounds.set(roundId, round)
    round.provisional ||= facts.provisional
    for (const [playerId, work] of table.works) round.works.set(playerId, work)
    round.targets.push(
      ...table.targets.filter(({ subject }) => !round.targets.some((each) => each.subject === subject)),
    )
  }
  return [...rounds.values()]
}
