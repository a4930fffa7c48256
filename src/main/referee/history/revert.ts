import { overlap } from '../../../shared/box.ts'
import { InputError } from '../../../shared/input-error.ts'
import { message } from '../../../shared/messages/message.ts'
import { seatsStranger } from '../../ledger/queries/play.ts'
import { isInNoTournament } from '../../ledger/queries/players.ts'
import type { Change } from '../../ledger/rows.ts'
import type { Referee } from '../core/referee.ts'
import { entriesOf, isListed } from '../core/table-record.ts'
import { otherCalled } from '../players/names.ts'
import { setJob } from '../sheets/jobs.ts'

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

/** What the reader said of a sheet may be out of date by now, so a job that comes back to one starts afresh. */
function afresh({ store }: Referee, change: Change): Change {
  const sheetId = change.table === 'jobs' && change.whole && change.columns?.sheetId
  if (typeof sheetId !== 'number' || !store.find('sheets', { id: sheetId })) return change
  for (const { id } of store.all('jobs', { sheetId })) store.remove('jobs', id)
  return { ...change, columns: { ...change.columns, status: 'waiting', problem: null } }
}

/** Ink that a step gives back may have been read into another entry meanwhile. Reading the sheet again makes them one. */
function rereadDoubledInk(referee: Referee, wayBack: Change[]): void {
  const back = new Set(
    idsOf(
      wayBack.filter(({ whole }) => whole),
      'entries',
    ),
  )
  for (const { sheetId, reading } of [...back].flatMap((id) => referee.store.find('entries', { id }) ?? [])) {
    if (!reading) continue
    const isDoubled = entriesOf(referee, sheetId).some(
      (other) =>
        !back.has(other.id) &&
        isListed(other) &&
        other.reading &&
        overlap(other.reading.box, reading.box) > 0.5,
    )
    if (isDoubled) setJob(referee, { sheetId }, 'waiting')
  }
}

/** Applies a step's changes, and gives those that reverse them. */
export function revert(referee: Referee, tournamentId: number | null, wayBack: Change[]): Change[] {
  const { store } = referee
  // A player who was new with this step may have been entered in another tournament since, and then stays.
  const mayGo = ({ table, id }: Change): boolean => table !== 'players' || isInNoTournament(store, id)
  try {
    const wayForward = store.revert(
      wayBack.map((change) => afresh(referee, change)),
      mayGo,
    )
    checkWhole(referee, tournamentId, wayBack, wayForward)
    rereadDoubledInk(referee, wayBack)
    return wayForward
  } catch (error) {
    throw String((error as { code?: unknown }).code).startsWith('SQLITE_CONSTRAINT')
      ? outOfReach(error)
      : error
  }
}
