import { message } from '../../../shared/messages/message.ts'
import { sheetById, type SheetRecord } from '../../ledger/queries/sheets.ts'
import type { SheetReading, Watch } from '../../reader/reader.ts'
import { requestFor } from '../../reader/request.ts'
import { readingKey, tableToRead } from '../core/reading-task.ts'
import type { Referee } from '../core/referee.ts'
import { entriesOf, loadTable, loadTables, playersAt } from '../core/table-record.ts'
import type { TableRecord } from '../core/table-record.ts'
import { write } from '../core/write.ts'
import { endJob, setJob } from './jobs.ts'
import { mergeReadings } from './merge-readings.ts'
import { queriesAbout } from './queries.ts'
import { replaceEarlierTakes } from './retakes.ts'
import { byReader } from './uploads.ts'

const noWriting = message('referee.noWriting')

/** Earlier boxes mean nothing on a turned photo. */
function forgetBoxes(referee: Referee, sheetId: number): void {
  for (const { id, state } of referee.store.all('entries', { sheetId })) {
    const isAnswered = state === 'confirmed' || state === 'dropped'
    referee.store.update('entries', id, { reading: null, state: isAnswered ? state : 'superseded' })
  }
}

/** Everyone who plays in the round, since a sheet may have been handed in at any table. */
const playersIn = (room: TableRecord[]) =>
  room.flatMap((record) => playersAt(record).map(({ id, name }) => ({ id, name, table: record.table })))

type Seated = ReturnType<typeof playersIn>[number]

/** Nothing is added to another table that has closed, or to a name that another phone holds, unless the game master says so. */
function mayGoTo({ store }: Referee, sheet: SheetRecord, { id, table }: Seated): boolean {
  const sender = sheet.uploadId === null ? null : store.get('uploads', sheet.uploadId).sender
  return (table.id === sheet.tableId || table.closedAt === null) && !sender?.reservedIds.includes(id)
}

function keepReading(referee: Referee, record: TableRecord, sheetId: number, reading: SheetReading): void {
  const { store } = referee
  const { entries, heading, warnings, mixed } = reading
  const before = sheetById(store, sheetId)
  const room = loadTables(referee, record.round.id)
  const named = playersIn(room).find(({ name }) => name === heading?.name)
  const isUnclaimed = before.playerId === null && !before.heading
  const owner = heading?.sure && named && isUnclaimed && mayGoTo(referee, before, named) ? named : undefined
  mergeReadings(referee, sheetId, entries)
  store.update('pages', sheetId, {
    warnings: [...(before.cutWarnings ?? []), ...warnings],
    heading: heading ? { name: heading.name, box: heading.box } : null,
    readFor: readingKey(record),
  })
  if (entriesOf(referee, sheetId).length > 0) endJob(referee, { sheetId })
  else setJob(referee, { sheetId }, 'failed', noWriting)
  if (owner) {
    const step = message('steps.assign', { title: before.title, name: owner.name })
    write(referee, { step, by: byReader }, () =>
      store.update('sheets', sheetId, { playerId: owner.id, tableId: owner.table.id }),
    )
  }
  // Asked once, and only when it has been read for the dice of the table at which it stays.
  const isToBeReadAgain = owner && readingKey(loadTable(referee, owner.table.id)) !== readingKey(record)
  if (before.queries || isToBeReadAgain) return
  if (entries.length > 0) {
    const queries = queriesAbout(referee, room, sheetById(store, sheetId), { namedId: named?.id, mixed })
    store.update('pages', sheetId, { queries })
  }
  if (before.uploadId !== null) replaceEarlierTakes(referee, before.uploadId)
}

/** Reads one sheet's photo. Resolves to the work that stores the reading. */
export async function readSheet(
  referee: Referee,
  record: TableRecord,
  sheetId: number,
  watch: Watch,
): Promise<() => void> {
  const { store, photos } = referee
  const table = tableToRead(referee, record)
  const names = playersIn(loadTables(referee, record.round.id)).map(({ name }) => name)
  const { playerId } = store.get('sheets', sheetId)
  const image = await photos.read(store.get('pages', sheetId).photo.hash)
  const reading = await referee.reader.read({ ...requestFor(table, image, playerId), names }, watch)
  const turned = reading.turned && (await photos.keep(reading.turned))
  return () => {
    if (turned) forgetBoxes(referee, sheetId)
    store.update('pages', sheetId, { photo: turned })
    keepReading(referee, record, sheetId, reading)
  }
}
