import { InputError } from '../../../shared/input-error.ts'
import { phoneLimits } from '../../../shared/phone.ts'
import type { Goal } from '../../../shared/tournament/goal.ts'
import type { Standings } from '../../../shared/tournament/standings.ts'
import type { Row } from '../../ledger/rows.ts'
import { formatOf } from '../../reader/image/format.ts'
import { asBuffer } from '../../reader/image/inspect.ts'
import { write } from '../core/referee.ts'
import type { Referee } from '../core/referee.ts'
import { loadRound, playersAt } from '../core/table-record.ts'
import type { RoundRecord } from '../core/table-record.ts'
import { addPhotoSheets, keepPages, placeOfCopy, playingSeat } from '../sheets/sheets.ts'
import { standingsOf } from '../tournament/standings.ts'
import { viewTournament } from '../tournament/tournament-view.ts'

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
function latestRound(referee: Referee, tournamentId: number): RoundRecord {
  const round = referee.store.all('rounds', { tournamentId }).at(-1)
  if (!round) throw new InputError('That tournament is no longer in the ledger.')
  return loadRound(referee, round.id)
}

/** Neither won nor deleted. */
export function isGoingOn(referee: Referee, id: number): boolean {
  const tournament = referee.store.find('tournaments', { id })
  return tournament !== undefined && standingsOf(referee, tournament).winners.length === 0
}

export function viewForPhone(referee: Referee, tournamentId: number): PhoneView {
  const { name, goal, players, standings, rounds } = viewTournament(referee, tournamentId)
  const record = latestRound(referee, tournamentId)
  return {
    name,
    goal,
    players: players.map(({ id, name }) => ({ id, name })),
    standings,
    isProvisional: rounds.some(({ provisional }) => provisional),
    round: {
      number: record.round.number,
      isOpen: record.round.closedAt === null,
      playerIds: playersAt(record).map(({ id }) => id),
      photos: record.sheets
        .filter(({ photo, playerId }) => photo && playerId !== null)
        .map(({ id, playerId, status }) => ({ id, playerId, status })),
    },
  }
}

/** Gives the round that would take this sheet, or throws why none would. */
export function checkPhoneSheet(referee: Referee, { tournamentId, round, playerId }: PhoneSheet): number {
  const record = latestRound(referee, tournamentId)
  if (record.round.number !== round || record.round.closedAt !== null) {
    throw new InputError(`Round ${round} takes no more sheets. Give yours to the game master.`)
  }
  const { name } = playingSeat(record, playerId)
  const photos = record.sheets.filter((sheet) => sheet.photo && sheet.playerId === playerId)
  if (photos.length >= phoneLimits.photosPerPlayer) {
    throw new InputError(
      `${name} has ${photos.length} photos in this round, and a phone can send no more. Ask the game master to remove one.`,
    )
  }
  return record.round.id
}

/** Not a step for Undo, or a photo that arrived a moment ago would go in place of the game master's own last change. */
export async function handInFromPhone(referee: Referee, sheet: PhoneSheet, bytes: Uint8Array): Promise<void> {
  checkPhoneSheet(referee, sheet)
  // A PDF could bring a hundred sheets at once.
  if ([undefined, 'pdf'].includes(formatOf(asBuffer(bytes)))) {
    throw new InputError('That is not a photo. Send a JPEG, PNG, WebP or HEIC.')
  }
  const pages = await keepPages(referee, bytes)
  write(referee, () => {
    // The round may have closed while the photo was being prepared.
    const record = loadRound(referee, checkPhoneSheet(referee, sheet))
    if (pages.some((photo) => placeOfCopy(referee, record, photo))) {
      throw new InputError('This photo has been handed in already.')
    }
    addPhotoSheets(
      referee,
      record,
      `Phone photo, ${new Date().toLocaleTimeString('en-GB')}`,
      pages,
      sheet.playerId,
    )
  })
}
