import { familyOf } from '../../../shared/games/names.ts'
import { InputError } from '../../../shared/input-error.ts'
import { limits } from '../../../shared/limits.ts'
import { message } from '../../../shared/messages/message.ts'
import type { TypedEntry } from '../../../shared/round.ts'
import { readList } from '../../files/lists.ts'
import type { SeatRecord } from '../../ledger/queries/play.ts'
import { seatsIn } from '../../ledger/queries/play.ts'
import { sheetById } from '../../ledger/queries/sheets.ts'
import type { SheetQuery } from '../../ledger/rows.ts'
import { readySetup } from '../core/judging.ts'
import type { Referee } from '../core/referee.ts'
import { entriesOf, isListed, loadTable } from '../core/table-record.ts'
import type { TableRecord } from '../core/table-record.ts'
import { problemOf } from '../core/trouble.ts'
import { write } from '../core/write.ts'
import { refereeGameOf } from '../games/registry.ts'
import { replayIfEmpty } from '../table/reveal.ts'
import { giveSheet } from './owners.ts'

export function playingSeat({ seats }: TableRecord, playerId: number): SeatRecord {
  const seat = seats.find((candidate) => candidate.playerId === playerId)
  if (!seat?.playing)
    throw new InputError(
      seat ? message('referee.notPlaying', { name: seat.name }) : message('referee.notSeated'),
    )
  return seat
}

function checkRoom(referee: Referee, record: TableRecord, playerId: number, more: number): void {
  const own = record.sheets.filter((sheet) => sheet.playerId === playerId)
  const count = more + own.flatMap((sheet) => entriesOf(referee, sheet.id)).filter(isListed).length
  if (count <= limits.entriesPerPlayer) return
  const { name } = playingSeat(record, playerId)
  throw new InputError(
    message('referee.tooManyEntries', { name, entries: count, most: limits.entriesPerPlayer }),
  )
}

function entriesIn(list: string, record: TableRecord, playerId: number): TypedEntry[] {
  const { name } = playingSeat(record, playerId)
  // A lone entry is no title: Pat may well find PAT.
  const title = /[\r\n]/.test(list.trim()) ? name : ''
  const typed = readList(list, familyOf(record.round.game), title)
  if (typed.length === 0) throw new InputError(message('referee.emptyList', { name }))
  return typed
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
  const texts = entriesIn(list, record, playerId).map(({ text }) => text)
  await prejudge(record, readySetup(record), playerId, texts)
}

/** Part of a step. A player has one typed list at a table. */
function typedListOf({ store }: Referee, { table, sheets }: TableRecord, playerId: number): number {
  const list = {
    tableId: table.id,
    playerId,
    uploadId: null,
    title: message('referee.typedList'),
    removed: false,
  }
  return (
    sheets.find((sheet) => sheet.playerId === playerId && !sheet.photo && !sheet.typedOn)?.id ??
    store.insert('sheets', list)
  )
}

/** For a player who was there and found nothing. They score 0, where one with no sheet is absent. */
export function handInNothing(referee: Referee, tableId: number, playerId: number): void {
  const record = loadTable(referee, tableId)
  const { name } = playingSeat(record, playerId)
  write(referee, { step: message('steps.foundNothing', { name }) }, () =>
    typedListOf(referee, record, playerId),
  )
}

export function handInList(referee: Referee, tableId: number, playerId: number, list: string): void {
  const { store } = referee
  const record = loadTable(referee, tableId)
  const { name } = playingSeat(record, playerId)
  write(referee, { step: message('steps.typeList', { name }) }, () => {
    const typed = entriesIn(list, record, playerId)
    checkRoom(referee, record, playerId, typed.length)
    const sheetId = typedListOf(referee, record, playerId)
    const last = entriesOf(referee, sheetId).at(-1)?.position ?? 0
    typed.forEach((entry, index) => {
      store.insert('entries', {
        sheetId,
        position: last + 1 + index,
        ...entry,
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

export function assignSheet(referee: Referee, sheetId: number, playerId: number): void {
  const { store } = referee
  const sheet = sheetById(store, sheetId)
  const record = tableOfPlayer(referee, loadTable(referee, sheet.tableId), playerId)
  const { name } = playingSeat(record, playerId)
  if (sheet.playerId !== playerId) checkRoom(referee, record, playerId, entriesOf(referee, sheetId).length)
  write(referee, { step: message('steps.assign', { title: sheet.title, name }) }, () =>
    giveSheet(referee, sheet, playerId, record.table.id),
  )
}

/** Several in one step, as when the game master agrees to all that was proposed. */
export function assignSheets(referee: Referee, pairs: { sheetId: number; playerId: number }[]): void {
  write(referee, { step: message('paper.giveSheets', { count: pairs.length }) }, () => {
    for (const { sheetId, playerId } of pairs) assignSheet(referee, sheetId, playerId)
  })
}

/** The game master has looked, and the sheet is right as it is. */
export function dismissQuery(referee: Referee, sheetId: number, kind: SheetQuery['kind']): void {
  const { title, queries } = sheetById(referee.store, sheetId)
  if (!queries) return
  write(referee, { step: message('steps.keep', { title }) }, () => {
    referee.store.update('pages', sheetId, { queries: queries.filter((query) => query.kind !== kind) })
  })
}

export function removeSheet(referee: Referee, sheetId: number): void {
  const { title, tableId } = referee.store.get('sheets', sheetId)
  write(referee, { step: message('steps.remove', { title }) }, () => {
    referee.store.update('sheets', sheetId, { removed: true })
    replayIfEmpty(referee, tableId)
  })
}
