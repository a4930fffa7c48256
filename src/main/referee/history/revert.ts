import { InputError } from '../../../shared/input-error.ts'
import { message } from '../../../shared/messages/message.ts'
import { seatsStranger } from '../../ledger/queries/play.ts'
import { isInNoTournament } from '../../ledger/queries/players.ts'
import type { Change } from '../../ledger/rows.ts'
import type { Referee } from '../core/referee.ts'
import { endJob } from '../core/set-job.ts'
import { otherCalled } from '../players/names.ts'

const outOfReach = (cause?: unknown): InputError => new InputError(message('steps.outOfReach'), { cause })

const idsOf = (changes: Change[], wanted: Change['table']): number[] =>
  changes.filter(({ table }) => table === wanted).map(({ id }) => id)

/** Starting, importing and deleting a tournament are in no history, and nor was all that earlier formats stored. */
function checkWhole(
  referee: Referee,
  tournamentId: number | null,
  wayBack: Change[],
  wayForward: Change[],
): void {
  const { store } = referee
  for (const player of idsOf(wayForward, 'players').flatMap((id) => store.find('players', { id }) ?? [])) {
    if (!otherCalled(referee, player, player.name)) continue
    throw new InputError(message('steps.nameTaken', { name: player.name }))
  }
  const takesOthersSheet = wayForward.some(
    ({ table, id, whole, columns }) =>
      table === 'sheets' &&
      whole &&
      !columns?.removed &&
      !idsOf(wayBack, 'sheets').includes(id) &&
      !idsOf(wayBack, 'uploads').includes(Number(columns?.uploadId)),
  )
  const unseats = tournamentId !== null && idsOf(wayBack, 'entrants').length > 0
  if (takesOthersSheet || (unseats && seatsStranger(store, tournamentId))) throw outOfReach()
}

/** A sheet has one job at most, so a later one makes way for the one that comes back. */
function makeWayForJobs(referee: Referee, wayBack: Change[]): void {
  for (const { table, whole, columns } of wayBack)
    if (table === 'jobs' && whole && typeof columns?.sheetId === 'number')
      endJob(referee, { sheetId: columns.sheetId })
}

/** Applies a step's changes, and gives those that reverse them. */
export function revert(referee: Referee, tournamentId: number | null, wayBack: Change[]): Change[] {
  const { store } = referee
  // A player who was new with this step may have been entered in another tournament since, and then stays.
  const mayGo = ({ table, id }: Change): boolean => table !== 'players' || isInNoTournament(store, id)
  try {
    makeWayForJobs(referee, wayBack)
    const wayForward = store.revert(wayBack, mayGo)
    checkWhole(referee, tournamentId, wayBack, wayForward)
    return wayForward
  } catch (error) {
    throw String((error as { code?: unknown }).code).startsWith('SQLITE_CONSTRAINT')
      ? outOfReach(error)
      : error
  }
}
