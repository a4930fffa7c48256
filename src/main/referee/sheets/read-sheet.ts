import { english } from '../../../shared/messages/words.ts'
import type { Row } from '../../ledger/rows.ts'
import type { SheetReading, Watch } from '../../reader/reader.ts'
import { requestFor } from '../../reader/request.ts'
import { readingKey, tableToRead } from '../core/reading-task.ts'
import type { Referee } from '../core/referee.ts'
import { entriesOf, loadTable, loadTables, playersAt } from '../core/table-record.ts'
import type { TableRecord } from '../core/table-record.ts'
import { mergeReadings } from './merge-readings.ts'
import { queriesAbout } from './queries.ts'

const noWriting =
  'No writing was found on this photo. Take it again, closer and in good light, or type the list.'

/** Earlier boxes mean nothing on a turned photo. */
function forgetBoxes(referee: Referee, sheetId: number): void {
  for (const { id, state } of entriesOf(referee, sheetId)) {
    if (state === 'confirmed') referee.store.update('entries', id, { reading: null })
    else referee.store.remove('entries', id)
  }
}

/** Everyone who plays in the round, since a sheet may have been handed in at any table. */
const playersIn = (room: TableRecord[]) =>
  room.flatMap((record) => playersAt(record).map(({ id, name }) => ({ id, name, table: record.table })))

function keepReading(referee: Referee, record: TableRecord, sheetId: number, reading: SheetReading): void {
  const { store } = referee
  const { entries, heading, warnings, mixed } = reading
  const before = store.get('sheets', sheetId)
  const room = loadTables(referee, record.round.id)
  const named = playersIn(room).find(({ name }) => name === heading?.name)
  // Nothing is added to another table that has closed, unless the game master says so.
  const mayGo = named && (named.table.id === before.tableId || named.table.closedAt === null)
  const owner = heading?.sure && mayGo && before.playerId === null && !before.heading ? named : undefined
  mergeReadings(referee, sheetId, entries)
  store.update('sheets', sheetId, {
    status: entries.length > 0 ? 'read' : 'failed',
    message: entries.length > 0 ? [before.framing, ...warnings.map(english.say)].filter(Boolean).join(' ') || null : noWriting,
    heading: heading ? { name: heading.name, box: heading.box } : null,
    readFor: readingKey(record),
    playerId: owner?.id,
    tableId: owner?.table.id,
  })
  // Asked once, and only when it has been read for the dice of the table at which it stays.
  const isToBeReadAgain = owner && readingKey(loadTable(referee, owner.table.id)) !== readingKey(record)
  if (before.queries || isToBeReadAgain || entries.length === 0) return
  const queries = queriesAbout(referee, room, store.get('sheets', sheetId), { namedId: named?.id, mixed })
  store.update('sheets', sheetId, { queries })
}

/** Reads one sheet's photo. Resolves to the work that stores the reading. */
export async function readSheet(
  referee: Referee,
  record: TableRecord,
  sheet: Row<'sheets'>,
  image: Uint8Array,
  watch: Watch,
): Promise<() => void> {
  const request = requestFor(tableToRead(referee, record), image, sheet.playerId)
  const names = playersIn(loadTables(referee, record.round.id)).map(({ name }) => name)
  const reading = await referee.reader.read({ ...request, names }, watch)
  const turned = reading.turned && (await referee.photos.keep(reading.turned))
  return () => {
    if (turned) forgetBoxes(referee, sheet.id)
    referee.store.update('sheets', sheet.id, { photo: turned })
    keepReading(referee, record, sheet.id, reading)
  }
}
