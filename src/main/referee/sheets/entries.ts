import { familyOf } from '../../../shared/games/names.ts'
import { InputError } from '../../../shared/input-error.ts'
import { parseList } from '../../files/lists.ts'
import type { Answerer, Row } from '../../ledger/rows.ts'
import { editTable } from '../core/edit.ts'
import { followUp } from '../core/follow-up.ts'
import { write } from '../core/referee.ts'
import type { Referee } from '../core/referee.ts'
import { entriesOf, loadTable } from '../core/table-record.ts'
import type { TableRecord } from '../core/table-record.ts'

/** What the game master says an entry is: its text, or null for no entry at all. */
export interface Settlement {
  id: number
  text: string | null
}

function entryIn(
  referee: Referee,
  record: TableRecord,
  id: number,
): { entry: Row<'entries'>; sheet: Row<'sheets'> } {
  const entry = referee.store.get('entries', id)
  const sheet = record.sheets.find((candidate) => candidate.id === entry.sheetId)
  if (!sheet) throw new InputError('That entry is not on a sheet of this round.')
  return { entry, sheet }
}

/** Positions for new entries straight after this one. */
export function positionAfter(referee: Referee, entry: Row<'entries'>, index: number, count: number): number {
  const next = entriesOf(referee, entry.sheetId).find(({ position }) => position > entry.position)
  return entry.position + (((next?.position ?? entry.position + 1) - entry.position) * index) / count
}

function settle(referee: Referee, record: TableRecord, { id, text }: Settlement, answeredBy: Answerer): void {
  const { store } = referee
  const { entry } = entryIn(referee, record, id)
  if (text === null) return store.update('entries', id, { state: 'dropped', answeredBy })
  const [first, ...more] = parseList(text, familyOf(record.round.game), '')
  // Text that a list would shed, such as a bare number, is still what the game master typed.
  const own = first ?? text.trim()
  if (own === '') throw new InputError('An entry cannot be empty. Drop it instead.')
  store.update('entries', id, { text: own, state: 'confirmed', answeredBy })
  const added = more.map((text, index) => ({
    text,
    position: positionAfter(referee, entry, index + 1, more.length + 1),
  }))
  for (const columns of added) {
    store.insert('entries', {
      ...columns,
      sheetId: entry.sheetId,
      state: 'confirmed',
      reading: entry.reading,
      answeredBy,
    })
  }
}

function labelOf([first, ...rest]: Settlement[]): string {
  if (!first || rest.length > 0) return `Accept ${rest.length + 1} readings`
  return first.text === null ? 'Drop an entry' : `Read an entry as ${first.text}`
}

/** Takes the text that the game master saw, so that a reading changed in the background is never accepted unseen. */
export function settleEntries(referee: Referee, tableId: number, settlements: Settlement[]): void {
  editTable(referee, tableId, labelOf(settlements), (record) => {
    for (const settlement of settlements) settle(referee, record, settlement, 'master')
  })
}

/**
 * A player's word on their own entry. It never overrides an earlier answer, and is no step, so that the game
 * master's Undo stays their own. Whether a player may be believed is for the caller to decide.
 */
export function settleOwnEntry(
  referee: Referee,
  tableId: number,
  playerId: number,
  settlement: Settlement,
): void {
  const record = loadTable(referee, tableId)
  const { entry, sheet } = entryIn(referee, record, settlement.id)
  if (sheet.playerId !== playerId) throw new InputError('That entry is not on your sheet.')
  if (entry.state === 'confirmed' || entry.state === 'dropped')
    throw new InputError('That one has been answered already.')
  write(referee, () => {
    settle(referee, record, settlement, 'writer')
    followUp(referee, tableId)
  })
}

export function setCheckEverything(referee: Referee, tableId: number, checkEverything: boolean): void {
  editTable(referee, tableId, checkEverything ? 'Check everything' : 'Check only what matters', () =>
    referee.store.update('tables', tableId, { checkEverything }),
  )
}
