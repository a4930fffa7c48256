import type { RoundAndTable } from '../../main/referee/tournament/rounds.ts'
import type { ListedTournament } from '../../main/referee/records/tournament-list.ts'
import { millisecondsLeft } from '../../shared/tournament/timer.ts'
import { api, ask, byId } from '../common/api.ts'
import { mostExtraIn, timedSeatsOf } from '../fair/more-time.ts'
import { router } from '../router.ts'
import { dueStep, unsettledAt, type Way } from './next-move.ts'
import { racePath, roomPath, stepPath } from './paths.ts'
import type { Step } from './paths.ts'

async function stepOf(tableId: number): Promise<Way['step']> {
  const table = await ask(api.tables[':id'].$get(byId(tableId)))
  if (table.provisional) return unsettledAt(table)?.step ?? 'strikeout'
  const { timer, rules } = table.round
  const extraSeconds = mostExtraIn(timedSeatsOf(table.seats))
  const step = dueStep(
    { table, goesOnWithout: false },
    millisecondsLeft(timer, rules.seconds, Date.now(), extraSeconds) === 0,
  )
  // Opening a tournament must not spring the reveal on a table that is not looking.
  return step === 'strikeout' && table.reveal === 'waiting' ? 'sheets' : step
}

/** A round begins at its board, or in its room if it has several tables. */
export async function openRound(
  tournamentId: number,
  { roundId, tableId, hasTables }: RoundAndTable,
): Promise<void> {
  await router.push(hasTables ? roomPath(tournamentId, roundId) : stepPath(tournamentId, tableId, 'board'))
}

/** At the step that it has got to. */
export async function openTable(tournamentId: number, tableId: number): Promise<void> {
  const step = await stepOf(tableId).catch((): Step => 'board')
  await router.push(
    step === 'race' || step === 'room' ? racePath(tournamentId) : stepPath(tournamentId, tableId, step),
  )
}

/** Opens a tournament where it was left. */
export async function resume({
  id,
  rounds,
  standings,
}: Pick<ListedTournament, 'id' | 'rounds' | 'standings'>): Promise<void> {
  // Rounds after the winning one do not count.
  const counting = rounds.slice(0, standings.decidedAfter ?? undefined)
  const open = counting.find(({ closedAt }) => closedAt === null)
  if (open?.tables.length === 1) await openTable(id, open.tables[0]!.id)
  else await router.push(open ? roomPath(id, open.id) : racePath(id))
}
