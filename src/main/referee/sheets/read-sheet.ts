import { message, type Message } from '../../../shared/messages/message.ts'
import { sheetById, type SheetRecord } from '../../ledger/queries/sheets.ts'
import { sheetCodesIn } from '../../ledger/queries/worksheets.ts'
import type { SheetReading, Watch } from '../../reader/reader.ts'
import { requestFor } from '../../reader/request.ts'
import { readingKey, tableToRead } from '../core/reading-task.ts'
import type { Referee } from '../core/referee.ts'
import { endJob, setJob } from '../core/set-job.ts'
import { entriesOf, loadTables } from '../core/table-record.ts'
import type { TableRecord } from '../core/table-record.ts'
import { settleDiceByLists } from '../games/boggle/lists-on-dice.ts'
import { earlierPagesFor, isEarlierInk } from './earlier-pages.ts'
import { mergeReadings } from './merge-readings.ts'
import { giveClearSheets, lastWriterOf, playersIn } from './owners.ts'
import { queriesAbout } from './queries.ts'
import { replaceEarlierTakes } from './retakes.ts'
import { isAllGuesswork } from './unclear.ts'

/** Earlier boxes mean nothing on a turned photo. */
function forgetBoxes(referee: Referee, sheetId: number): void {
  for (const { id, state } of referee.store.all('entries', { sheetId })) {
    const isAnswered = state === 'confirmed' || state === 'dropped'
    referee.store.update('entries', id, { reading: null, state: isAnswered ? state : 'superseded' })
  }
}

/** Why a sheet that was read gives nothing to judge. */
function emptinessOf(referee: Referee, sheetId: number): Message | undefined {
  const entries = entriesOf(referee, sheetId)
  if (entries.length === 0) return message('referee.noWriting')
  return entries.every(isEarlierInk) ? message('paper.nothingNew') : undefined
}

function storeReading(
  referee: Referee,
  record: TableRecord,
  before: SheetRecord,
  reading: SheetReading,
): void {
  const { entries, heading = null, warnings, ink = null, samePage } = reading
  const sheetId = before.id
  mergeReadings(referee, sheetId, entries)
  const isGuesswork = isAllGuesswork(entries.filter(({ crossedOut, sure }) => !(crossedOut && sure)))
  referee.store.update('pages', sheetId, {
    ...{ heading, ink },
    samePage: samePage ? { sheetId: samePage.id, sure: samePage.sure } : null,
    warnings: [
      ...(before.cutWarnings ?? []),
      ...warnings,
      ...(isGuesswork ? [message('paper.nothingClear')] : []),
    ],
    readFor: readingKey(record),
  })
  const problem = emptinessOf(referee, sheetId)
  if (problem) setJob(referee, { sheetId }, 'failed', problem)
  else endJob(referee, { sheetId })
}

function keepReading(referee: Referee, record: TableRecord, sheetId: number, reading: SheetReading): void {
  const { store } = referee
  const { entries, heading, mixed } = reading
  const before = sheetById(store, sheetId)
  storeReading(referee, record, before, reading)
  if (before.readFor === null && !mixed) giveClearSheets(referee, record.round.id)

  // Asked once, and only when it has been read for the dice of the table at which it stays.
  const sheet = sheetById(store, sheetId)
  if (before.queries || sheet.status === 'waiting') return
  if (entries.length > 0) {
    const room = loadTables(referee, record.round.id)
    const lastWriter = sheet.samePage?.sure ? lastWriterOf(referee, sheet) : undefined
    const named = playersIn(room).find(({ id, name }) =>
      heading ? name === heading.name : id === lastWriter,
    )
    store.update('pages', sheetId, {
      queries: queriesAbout(referee, room, sheet, { namedId: named?.id, mixed }),
    })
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
  const earlierPages = earlierPagesFor(referee, record.round, names.length)
  const reading = await referee.reader.read(
    {
      ...requestFor(table, image, playerId),
      names,
      earlierPages,
      sheetCodes: sheetCodesIn(store, record.round.id),
    },
    watch,
  )
  const turned = reading.turned && (await photos.keep(reading.turned))
  return () => {
    if (turned) forgetBoxes(referee, sheetId)
    store.update('pages', sheetId, { photo: turned })
    keepReading(referee, record, sheetId, reading)
    settleDiceByLists(referee, record.table.id)
  }
}
