import { familyOf } from '../../../shared/games/names.ts'
import { InputError } from '../../../shared/input-error.ts'
import { message, type Message } from '../../../shared/messages/message.ts'
import { parseList } from '../../files/lists.ts'
import type { SheetRecord } from '../../ledger/queries/sheets.ts'
import type { Answerer, Row } from '../../ledger/rows.ts'
import type { Referee } from '../core/referee.ts'
import { endJob } from '../core/set-job.ts'
import { entriesOf, loadTable } from '../core/table-record.ts'
import type { TableRecord } from '../core/table-record.ts'
import { write, type Policy } from '../core/write.ts'
import { isEarlierInk } from './earlier-pages.ts'

/** What the game master says an entry is: its text, or null for no entry at all. */
export interface Settlement {
  id: number
  text: string | null
}

function entryIn(
  referee: Referee,
  record: TableRecord,
  id: number,
): { entry: Row<'entries'>; sheet: SheetRecord } {
  const entry = referee.store.get('entries', id)
  const sheet = record.sheets.find((candidate) => candidate.id === entry.sheetId)
  if (!sheet) throw new InputError(message('referee.entryNotOnSheet'))
  return { entry, sheet }
}

/** Positions for new entries straight after this one. */
export function positionAfter(referee: Referee, entry: Row<'entries'>, index: number, count: number): number {
  const next = entriesOf(referee, entry.sheetId).find(({ position }) => position > entry.position)
  return entry.position + (((next?.position ?? entry.position + 1) - entry.position) * index) / count
}

function settle(referee: Referee, record: TableRecord, { id, text }: Settlement, answeredBy: Answerer): void {
  const { store } = referee
  const { entry, sheet } = entryIn(referee, record, id)
  if (text === null) return store.update('entries', id, { state: 'dropped', answeredBy })
  const [first, ...more] = parseList(text, familyOf(record.round.game), '')
  // Text that a list would shed, such as a bare number, is still what the game master typed.
  const own = first ?? text.trim()
  if (own === '') throw new InputError(message('referee.emptyEntry'))
  store.update('entries', id, {
    text: own,
    state: 'confirmed',
    answeredBy,
    markUnclear: false,
    ...(own !== entry.text && { meant: null }),
  })
  // A page with nothing new has something now.
  if (sheet.status === 'failed' && isEarlierInk(entry)) endJob(referee, { sheetId: sheet.id })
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

function titleOf([first, ...rest]: Settlement[]): Message {
  if (!first || rest.length > 0) return message('steps.acceptReadings', { count: rest.length + 1 })
  return first.text === null ? message('steps.dropEntry') : message('steps.readAs', { text: first.text })
}

/** Takes the text that the game master saw, so that a reading changed in the background is never accepted unseen. */
export function settleEntries(referee: Referee, tableId: number, settlements: Settlement[]): void {
  const record = loadTable(referee, tableId)
  write(referee, { step: titleOf(settlements) }, () => {
    for (const settlement of settlements) settle(referee, record, settlement, 'master')
  })
}

/** It does not say what was written, since the history can be read before the reveal. */
export const writersAnswer = (playerId: number): Policy => ({
  step: message('steps.writerAnswers'),
  by: { kind: 'phone', playerId },
})

/** A player's word on their own entry. It never overrides an earlier answer. Whether they may be believed is for the caller to decide. */
export function settleOwnEntry(
  referee: Referee,
  tableId: number,
  playerId: number,
  settlement: Settlement,
): void {
  const record = loadTable(referee, tableId)
  const { entry, sheet } = entryIn(referee, record, settlement.id)
  if (sheet.playerId !== playerId) throw new InputError(message('referee.notYourEntry'))
  if (entry.state === 'confirmed' || entry.state === 'dropped')
    throw new InputError(message('referee.answeredAlready'))
  write(referee, writersAnswer(playerId), () => settle(referee, record, settlement, 'writer'))
}

export function setCheckEverything(referee: Referee, tableId: number, checkEverything: boolean): void {
  const step = checkEverything ? message('steps.checkEverything') : message('steps.checkWhatMatters')
  write(referee, { step }, () => referee.store.update('tables', tableId, { checkEverything }))
}
