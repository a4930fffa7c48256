import { familyOf } from '../../../shared/games/names.ts'
import { InputError } from '../../../shared/input-error.ts'
import { limits } from '../../../shared/limits.ts'
import { parseList } from '../../files/lists.ts'
import type { SeatRecord } from '../../ledger/queries/play.ts'
import { seatsIn } from '../../ledger/queries/play.ts'
import type { Columns, SheetQuery } from '../../ledger/rows.ts'
import { editTable } from '../core/edit.ts'
import { followUp } from '../core/follow-up.ts'
import { readySetup } from '../core/judging.ts'
import { write } from '../core/referee.ts'
import type { Referee } from '../core/referee.ts'
import { entriesOf, isListed, loadTable } from '../core/table-record.ts'
import type { TableRecord } from '../core/table-record.ts'
import { problemOf } from '../core/trouble.ts'
import { refereeGameOf } from '../games/registry.ts'

export function playingSeat({ seats }: TableRecord, playerId: number): SeatRecord {
  const seat = seats.find((candidate) => candidate.playerId === playerId)
  if (!seat?.playing) throw new InputError(`${seat?.name ?? 'That player'} is not playing this round.`)
  return seat
}

function checkRoom(referee: Referee, record: TableRecord, playerId: number, more: number): void {
  const own = record.sheets.filter((sheet) => sheet.playerId === playerId)
  const count = more + own.flatMap((sheet) => entriesOf(referee, sheet.id)).filter(isListed).length
  if (count <= limits.entriesPerPlayer) return
  const { name } = playingSeat(record, playerId)
  throw new InputError(
    `${name} would have ${count} entries; the limit is ${limits.entriesPerPlayer} a player.`,
  )
}

type NewSheet = Pick<
  Columns['sheets'],
  'playerId' | 'label' | 'photo' | 'fingerprint' | 'status' | 'arrival' | 'shot' | 'framing'
>

/** Undo only marks a sheet as removed, so that what was read from it in the meantime comes back with redo. */
export function addSheet({ store }: Referee, { table }: TableRecord, sheet: NewSheet): number {
  const blank = { tableId: table.id, message: null, heading: null, readFor: null, removed: true }
  const id = store.unrecorded(() => store.insert('sheets', { ...blank, ...sheet }))
  store.update('sheets', id, { removed: false })
  return id
}

function entriesIn(list: string, record: TableRecord, playerId: number): string[] {
  const { name } = playingSeat(record, playerId)
  // A lone entry is no title: Pat may well find PAT.
  const title = /[\r\n]/.test(list.trim()) ? name : ''
  const texts = parseList(list, familyOf(record.round.game), title)
  if (texts.length === 0) throw new InputError(`There are no entries in that list for ${name}.`)
  return texts
}

/** Does the slow part of judging a list before it is handed in, while other requests can still be answered. */
export async function prejudgeList(
  referee: Referee,
  tableId: number,
  playerId: number,
  list: string,
): Promise<void> {
  const record = loadTable(referee, tableId)
  const { prejudge } = refereeGameOf(record.round.game)
  if (!prejudge || problemOf(() => readySetup(record))) return
  await prejudge(record, readySetup(record), playerId, entriesIn(list, record, playerId))
}

export function handInList(referee: Referee, tableId: number, playerId: number, list: string): void {
  const { store } = referee
  editTable(referee, tableId, 'Type a list', (record) => {
    const texts = entriesIn(list, record, playerId)
    checkRoom(referee, record, playerId, texts.length)
    const sheetId =
      record.sheets.find((sheet) => sheet.playerId === playerId && !sheet.photo)?.id ??
      addSheet(referee, record, {
        playerId,
        label: 'Typed list',
        photo: null,
        fingerprint: null,
        status: 'read',
      })
    const last = entriesOf(referee, sheetId).at(-1)?.position ?? 0
    texts.forEach((text, index) => {
      store.insert('entries', {
        sheetId,
        position: last + 1 + index,
        text,
        state: 'confirmed',
        reading: null,
      })
    })
  })
}

/** The table of the round at which a player plays, or else this one. */
function tableOfPlayer(referee: Referee, record: TableRecord, playerId: number): TableRecord {
  const seat = seatsIn(referee.store, record.round.id).find(
    (each) => each.playerId === playerId && each.playing,
  )
  return seat && seat.tableId !== record.table.id ? loadTable(referee, seat.tableId) : record
}

/** The sheet goes to the player's table, and that answers whose it is. */
export function assignSheet(referee: Referee, sheetId: number, playerId: number): void {
  const sheet = referee.store.get('sheets', sheetId)
  editTable(referee, sheet.tableId, `Assign ${sheet.label}`, (here) => {
    const record = tableOfPlayer(referee, here, playerId)
    playingSeat(record, playerId)
    if (sheet.playerId !== playerId) checkRoom(referee, record, playerId, entriesOf(referee, sheetId).length)
    const queries = sheet.queries?.filter(({ kind }) => kind === 'twin')
    referee.store.update('sheets', sheetId, { playerId, tableId: record.table.id, queries })
  })
}

/** The game master has looked, and the sheet is right as it is. */
export function dismissQuery(referee: Referee, sheetId: number, kind: SheetQuery['kind']): void {
  const sheet = referee.store.get('sheets', sheetId)
  editTable(referee, sheet.tableId, `Keep ${sheet.label}`, () => {
    referee.store.update('sheets', sheetId, {
      queries: sheet.queries?.filter((query) => query.kind !== kind),
    })
  })
}

export function removeSheet(referee: Referee, sheetId: number): void {
  const sheet = referee.store.get('sheets', sheetId)
  editTable(referee, sheet.tableId, `Remove ${sheet.label}`, () => {
    referee.store.update('sheets', sheetId, { removed: true })
  })
}

export function cancelReading(referee: Referee, tableId: number): void {
  write(referee, () => {
    const waiting = loadTable(referee, tableId).sheets.filter(({ status }) => status === 'waiting')
    for (const { id } of waiting) referee.store.update('sheets', id, { status: 'cancelled', message: null })
  })
}

export function readAgain(referee: Referee, sheetId: number): void {
  const sheet = referee.store.get('sheets', sheetId)
  if (!sheet.photo) throw new InputError('A typed list has no photo to read.')
  write(referee, () => {
    referee.store.update('sheets', sheetId, { status: 'waiting', message: null })
    followUp(referee, sheet.tableId)
  })
}
