import type { Message } from '../../../shared/messages/message.ts'
import type { Columns, JobState, Row } from '../rows.ts'
import type { Store } from '../store.ts'

/** How far the reader is with a sheet or an upload. */
interface Progress {
  status: JobState | 'read'
  problem: Message | null
}

type OrNull<Values> = { [Key in keyof Values]: Values[Key] | null }

/** A sheet with its page, whose columns are null for a typed list. */
export type SheetRecord = Row<'sheets'> & OrNull<Omit<Columns['pages'], 'id' | 'ink'>> & Progress
export type UploadRecord = Row<'uploads'> & Progress

const progress = `coalesce(status, 'read') AS status, problem`
const sheets = `SELECT sheets.*, photo, fingerprint, heading, place, samePage, cutWarnings, warnings, queries, readFor, ${progress}
  FROM sheets LEFT JOIN pages USING (id) LEFT JOIN jobs ON sheetId = sheets.id`
const inTournament =
  'tableId IN (SELECT tables.id FROM rounds JOIN tables ON rounds.id = roundId WHERE tournamentId = ?)'

export const sheetsAt = (store: Store, tableId: number): SheetRecord[] =>
  store.query(`${sheets} WHERE tableId = ? AND NOT removed ORDER BY sheets.id`, tableId)

export const sheetById = (store: Store, id: number): SheetRecord =>
  store.query<SheetRecord>(`${sheets} WHERE sheets.id = ?`, store.get('sheets', id).id)[0]!

/** Removed ones too. */
export const sheetsCutFrom = (store: Store, uploadId: number): SheetRecord[] =>
  store.query(`${sheets} WHERE sheets.uploadId = ? ORDER BY sheets.id`, uploadId)

export const photoSheetsOf = (store: Store, tournamentId: number): SheetRecord[] =>
  store.query(`${sheets} WHERE ${inTournament} AND photo IS NOT NULL AND NOT removed`, tournamentId)

/** A tournament's sheet that came from the very same picture. */
export const copyOf = (store: Store, tournamentId: number, fingerprint: string): SheetRecord | undefined =>
  store.query<SheetRecord>(
    `${sheets} WHERE ${inTournament} AND fingerprint = ? AND NOT removed`,
    tournamentId,
    fingerprint,
  )[0]

/** The photographed sheets of a tournament's earlier rounds, the latest first. */
export const pagesBefore = (
  store: Store,
  { tournamentId, number }: Row<'rounds'>,
): Pick<SheetRecord, 'id' | 'playerId' | 'place' | 'samePage'>[] =>
  store.query(
    `SELECT sheets.id, playerId, place, samePage
     FROM rounds JOIN tables ON rounds.id = roundId JOIN sheets ON tables.id = tableId JOIN pages ON pages.id = sheets.id
     WHERE tournamentId = ? AND rounds.number < ? AND NOT removed ORDER BY rounds.number DESC, sheets.id DESC`,
    tournamentId,
    number,
  )

export const uploadsAt = (store: Store, tableId: number): UploadRecord[] =>
  store.query(
    `SELECT uploads.*, ${progress} FROM uploads LEFT JOIN jobs ON uploadId = uploads.id
     WHERE tableId = ? AND NOT removed ORDER BY uploads.id`,
    tableId,
  )

export type WaitingJob = Row<'jobs'> & { tableId: number }

/** Uploads come first, since one may be of the dice, which the sheets wait for. */
export const waitingJobs = (store: Store): WaitingJob[] =>
  store.query(
    `SELECT jobs.*, coalesce(sheets.tableId, uploads.tableId) AS tableId
     FROM jobs LEFT JOIN sheets ON sheets.id = sheetId LEFT JOIN uploads ON uploads.id = jobs.uploadId
     WHERE status = 'waiting' AND NOT coalesce(sheets.removed, uploads.removed)
     ORDER BY jobs.uploadId IS NULL, coalesce(sheetId, jobs.uploadId)`,
  )
