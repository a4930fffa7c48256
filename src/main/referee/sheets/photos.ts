import { existsSync } from 'node:fs'
import { InputError } from '../../../shared/input-error.ts'
import { message, verbatim, type Message } from '../../../shared/messages/message.ts'
import { copyOf, photoSheetsOf, type SheetRecord } from '../../ledger/queries/sheets.ts'
import type { StoredPhoto } from '../../ledger/rows.ts'
import type { SheetPhoto, Watch } from '../../reader/reader.ts'
import type { Referee } from '../core/referee.ts'
import { loadTable, type TableRecord } from '../core/table-record.ts'
import { noStep, write } from '../core/write.ts'
import { setJob } from './jobs.ts'
import { playingSeat } from './sheets.ts'

export interface PhotoFile {
  name: string
  bytes: Uint8Array
}

/** One sheet of a file, on disk and ready for a row to name it. */
export interface Cut extends Pick<SheetPhoto, 'page' | 'among' | 'warnings'> {
  photo: StoredPhoto
}

export async function cutIntoSheets(
  { reader, photos }: Referee,
  bytes: Uint8Array,
  watch?: Watch,
): Promise<Cut[]> {
  const sheets = await reader.prepare(bytes, watch)
  return Promise.all(
    sheets.map(async (sheet) => ({
      page: sheet.page,
      among: sheet.among,
      warnings: sheet.warnings,
      photo: await photos.keep(sheet),
    })),
  )
}

function titleOf(cut: Cut, cuts: Cut[], file: Message): Message {
  const { page = 1, among } = cut
  const hasPages = cuts.some((other) => other.page !== cut.page)
  const picture = hasPages ? message('referee.pageOfFile', { file, page }) : file
  const sheet = cuts.filter((other) => other.page === cut.page).indexOf(cut) + 1
  return among > 1 ? message('referee.sheetOfPicture', { picture, sheet }) : picture
}

interface Source {
  tableId: number
  title: Message
  playerId: number | null
  uploadId: number | null
}

/** Part of a step. Several sheets in one picture are hardly all one player's, so their names decide. */
export function addPages(referee: Referee, cuts: Cut[], { title, playerId, ...source }: Source): void {
  for (const cut of cuts) {
    const { photo, among, warnings } = cut
    const id = referee.store.insert('sheets', {
      ...source,
      title: titleOf(cut, cuts, title),
      playerId: among > 1 ? null : playerId,
      removed: false,
    })
    referee.store.insert('pages', {
      ...{ id, photo, fingerprint: photo.hash, cutWarnings: warnings },
      ...{ heading: null, warnings: [], queries: null, readFor: null },
    })
    setJob(referee, { sheetId: id }, 'waiting')
  }
}

function alreadyIn(
  referee: Referee,
  record: TableRecord,
  { tableId, playerId, title }: SheetRecord,
): Message {
  const { round, seats } = loadTable(referee, tableId)
  const name = seats.find((seat) => seat.playerId === playerId)?.name
  if (round.id === record.round.id) {
    return name ? message('referee.photoInFor', { name, title }) : message('referee.photoIn', { title })
  }
  return name
    ? message('referee.photoInRoundFor', { round: round.number, name, title })
    : message('referee.photoInRound', { round: round.number, title })
}

/** The sheets of a tournament whose photos the data folder has lost. */
function lostPhotos(referee: Referee, tournamentId: number): SheetRecord[] {
  return photoSheetsOf(referee.store, tournamentId).filter(
    ({ photo }) => photo && !existsSync(referee.photos.fileOf(photo.hash)),
  )
}

/** Gives sheets back the photo that they had lost. One that had been turned upright is read, and so turned, again. */
function mend(referee: Referee, lost: SheetRecord[], cuts: Cut[]): void {
  write(referee, noStep, () => {
    for (const sheet of lost) {
      const photo = cuts.find((cut) => cut.photo.hash === sheet.fingerprint)?.photo
      if (!photo || (sheet.photo?.hash === photo.hash && sheet.status === 'read')) continue
      referee.store.update('pages', sheet.id, { photo })
      setJob(referee, { sheetId: sheet.id }, 'waiting')
    }
  })
}

/** From the window, where a bad file is refused on the spot. Resolves once it is in the ledger; it is read in the background. */
export async function handInPhoto(
  referee: Referee,
  tableId: number,
  file: PhotoFile,
  playerId: number | null,
): Promise<void> {
  const lost = lostPhotos(referee, loadTable(referee, tableId).tournament.id)
  const cuts = await cutIntoSheets(referee, file.bytes)
  const mended = lost.filter(({ fingerprint }) => cuts.some(({ photo }) => photo.hash === fingerprint))
  if (mended.length > 0) return mend(referee, mended, cuts)
  const title = verbatim(file.name)
  write(referee, { step: message('steps.handIn', { title }) }, () => {
    const record = loadTable(referee, tableId)
    if (playerId !== null) playingSeat(record, playerId)
    const [copy] = cuts.flatMap(({ photo }) => copyOf(referee.store, record.tournament.id, photo.hash) ?? [])
    if (copy) throw new InputError(alreadyIn(referee, record, copy))
    addPages(referee, cuts, { tableId, title, playerId, uploadId: null })
  })
}
