import { InputError } from '../../../shared/input-error.ts'
import { phoneLimits } from '../../../shared/phone.ts'
import type { Goal } from '../../../shared/tournament/goal.ts'
import type { Standings } from '../../../shared/tournament/standings.ts'
import { roundsOf } from '../../ledger/queries/play.ts'
import type { Row } from '../../ledger/rows.ts'
import { formatOf } from '../../reader/image/format.ts'
import { asBuffer } from '../../reader/image/inspect.ts'
import type { Referee } from '../core/referee.ts'
import { loadTables, playersAt } from '../core/table-record.ts'
import type { TableRecord } from '../core/table-record.ts'
import { receivePhoto } from '../sheets/photos.ts'
import { playingSeat } from '../sheets/sheets.ts'
import { standingsOf, viewTournament } from '../tournament/tournament-view.ts'

/** Anyone with the link can pick any name, so this says nothing of what is on a sheet, not even how much. */
export interface PhoneView {
  name: string
  goal: Goal
  players: { id: number; name: string }[]
  standings: Standings
  isProvisional: boolean
  round: {
    number: number
    isOpen: boolean
    playerIds: number[]
    photos: Pick<Row<'sheets'>, 'id' | 'playerId' | 'status'>[]
  }
}

export interface PhoneSheet {
  tournamentId: number
  /** The round that the phone was showing, so that a slow photo never lands in the next one. */
  round: number
  playerId: number
}

/** An earlier round that is open again has had its lists shown, so only the latest is ever on the table. */
function latestTables(referee: Referee, tournamentId: number): [TableRecord, ...TableRecord[]] {
  const round = roundsOf(referee.store, tournamentId).at(-1)
  const [first, ...others] = round ? loadTables(referee, round.id) : []
  if (!first) throw new InputError('That tournament is no longer in the ledger.')
  return [first, ...others]
}

/** Neither won nor deleted. */
export function isGoingOn(referee: Referee, id: number): boolean {
  const tournament = referee.store.find('tournaments', { id })
  return tournament !== undefined && standingsOf(referee, tournament).winners.length === 0
}

export function viewForPhone(referee: Referee, tournamentId: number): PhoneView {
  const { name, goal, players, standings, rounds } = viewTournament(referee, tournamentId)
  const tables = latestTables(referee, tournamentId)
  return {
    name,
    goal,
    players: players.map(({ id, name }) => ({ id, name })),
    standings,
    isProvisional: rounds.some(({ provisional }) => provisional),
    round: {
      number: tables[0].round.number,
      isOpen: tables.some(({ table }) => table.closedAt === null),
      playerIds: tables.flatMap(playersAt).map(({ id }) => id),
      photos: tables
        .flatMap(({ sheets }) => sheets)
        .filter(({ photo, playerId }) => photo && playerId !== null)
        .map(({ id, playerId, status }) => ({ id, playerId, status })),
    },
  }
}

/** Gives the table that would take this sheet, or throws why none would. */
export function checkPhoneSheet(referee: Referee, { tournamentId, round, playerId }: PhoneSheet): number {
  const tables = latestTables(referee, tournamentId)
  const record = tables.find(({ seats }) => seats.some((seat) => seat.playerId === playerId)) ?? tables[0]
  if (record.round.number !== round || record.table.closedAt !== null) {
    throw new InputError(`Round ${round} takes no more sheets. Give yours to the game master.`)
  }
  const { name } = playingSeat(record, playerId)
  const photos = record.sheets.filter((sheet) => sheet.photo && sheet.playerId === playerId)
  if (photos.length >= phoneLimits.photosPerPlayer) {
    throw new InputError(
      `${name} has ${photos.length} photos in this round, and a phone can send no more. Ask the game master to remove one.`,
    )
  }
  return record.table.id
}

export async function handInFromPhone(referee: Referee, sheet: PhoneSheet, bytes: Uint8Array): Promise<void> {
  checkPhoneSheet(referee, sheet)
  // A PDF could bring a hundred sheets at once.
  if ([undefined, 'pdf'].includes(formatOf(asBuffer(bytes)))) {
    throw new InputError('That is not a photo. Send a JPEG, PNG, WebP or HEIC.')
  }
  const name = `Phone photo, ${new Date().toLocaleTimeString('en-GB')}`
  // The round may close while the photo is being stored.
  const check = (): unknown => checkPhoneSheet(referee, sheet)
  await receivePhoto(
    referee,
    checkPhoneSheet(referee, sheet),
    { name, bytes },
    { playerId: sheet.playerId, from: 'player', check },
  )
}
