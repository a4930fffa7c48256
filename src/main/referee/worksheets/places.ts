import { message, type Message } from '../../../shared/messages/message.ts'
import { diceCode, isOneSheet, roundCode, type Code, type WorksheetCode } from '../../answer-sheet/code.ts'
import { runJob } from '../../jobs/run.ts'
import { roundAt, tablesOf } from '../../ledger/queries/play.ts'
import { copyOf } from '../../ledger/queries/sheets.ts'
import {
  hasWorksheets,
  seatsByCode,
  worksheetTables,
  type WorksheetTable,
} from '../../ledger/queries/worksheets.ts'
import type { StoredPhoto } from '../../ledger/rows.ts'
import type { Referee } from '../core/referee.ts'

/** Where a worksheet belongs. A spare has no player yet, since its name has to be read. */
export type Place = { tableId: number; playerId: number | null } | { problem: Message }

/** The codes on each photo. A ledger without worksheets does not look, so that a family never waits for it. */
export async function codesOn(
  { store, photos }: Referee,
  sheets: readonly { photo: StoredPhoto }[],
): Promise<Code[][]> {
  if (sheets.length === 0 || !hasWorksheets(store)) return sheets.map(() => [])
  return runJob(
    'sheetCodes',
    sheets.map(({ photo }) => photos.fileOf(photo.hash)),
  )
}

const showsDice = ({ setup }: Pick<WorksheetTable, 'setup'>, { dice }: WorksheetCode): boolean =>
  !!setup && diceCode(setup) === dice

/** Even if the dice have been changed since: the reader then refuses the sheet, where the teacher can see why. */
function placeByPlayer({ store }: Referee, code: WorksheetCode): Place | undefined {
  const seats = code.entrant
    ? seatsByCode(store, code.entrant).filter(({ number }) => roundCode(number) === code.round)
    : []
  const seat = seats.find((each) => showsDice(each, code)) ?? seats[0]
  if (seat?.isErased) return { problem: message('prepare.playerErased') }
  return seat && { tableId: seat.tableId, playerId: seat.playing ? seat.playerId : null }
}

function placeByDice({ store }: Referee, code: WorksheetCode): Place {
  const [table, ...others] = worksheetTables(store).filter(
    (table) => roundCode(table.number) === code.round && showsDice(table, code),
  )
  if (!table) return { problem: message('prepare.unknownWorksheet') }
  if (others.some(({ roundId }) => roundId !== table.roundId))
    return { problem: message('prepare.severalWorksheets') }
  return { tableId: table.tableId, playerId: null }
}

interface CodedPhoto {
  photo: StoredPhoto
  codes: Code[]
}

function unlessHandedIn({ store }: Referee, { photo }: CodedPhoto, place: Place): Place {
  const isCopy = 'tableId' in place && copyOf(store, roundAt(store, place.tableId).tournamentId, photo.hash)
  return isCopy ? { problem: message('prepare.handedInBefore') } : place
}

/** For a sheet that was handed in at no table. */
export function placeOf(referee: Referee, sheet: CodedPhoto): Place {
  const [code] = sheet.codes
  if (!code?.isWorksheet) return { problem: message('prepare.noCode') }
  if (!isOneSheet(sheet.codes)) return { problem: message('paper.answerSheetsOverlap') }
  return unlessHandedIn(referee, sheet, placeByPlayer(referee, code) ?? placeByDice(referee, code))
}

/** For a sheet that was handed in at a table: nothing if it stays there, as it does unless its code says otherwise. */
export function strayPlaceOf(referee: Referee, sheet: CodedPhoto, tableId: number): Place | undefined {
  const { store } = referee
  const [code] = sheet.codes
  if (!code?.isWorksheet || !isOneSheet(sheet.codes)) return undefined
  function placeOfSpare(spare: WorksheetCode): Place | undefined {
    const room = [tableId, ...tablesOf(store, roundAt(store, tableId).id).map(({ id }) => id)]
    const near = room.find((id) => showsDice(store.get('tables', id), spare))
    const place = near ? { tableId: near, playerId: null } : placeByDice(referee, spare)
    return 'tableId' in place ? place : undefined
  }
  const place = placeByPlayer(referee, code) ?? placeOfSpare(code)
  if (!place || ('tableId' in place && place.tableId === tableId)) return undefined
  return unlessHandedIn(referee, sheet, place)
}

export function whereItWent({ store }: Referee, tableId: number): Message {
  const { tournamentId, number } = roundAt(store, tableId)
  const { name } = store.get('tournaments', tournamentId)
  return number > 1 || store.find('rounds', { tournamentId, number: 2 })
    ? message('prepare.wentToRound', { name, number })
    : message('prepare.wentTo', { name })
}
