import { existsSync } from 'node:fs'
import { InputError } from '../../../shared/input-error.ts'
import { english } from '../../../shared/messages/words.ts'
import { photoSheetsOf } from '../../ledger/queries/play.ts'
import type { Arrival, Row, Shot, StoredPhoto } from '../../ledger/rows.ts'
import type { SheetPhoto, Watch } from '../../reader/reader.ts'
import { editTable } from '../core/edit.ts'
import { followUp } from '../core/follow-up.ts'
import type { Referee } from '../core/referee.ts'
import { write } from '../core/referee.ts'
import type { TableRecord } from '../core/table-record.ts'
import { loadTable } from '../core/table-record.ts'
import { takeDice } from '../games/boggle/tray.ts'
import { addSheet, playingSeat } from './sheets.ts'

export interface PhotoFile {
  name: string
  bytes: Uint8Array
}

/** One sheet of a file, on disk and ready for a row to name it. */
interface Cut extends Pick<SheetPhoto, 'page' | 'among' | 'warnings'> {
  photo: StoredPhoto
}

async function cutIntoSheets({ reader, photos }: Referee, bytes: Uint8Array, watch?: Watch): Promise<Cut[]> {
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

/** Several sheets in one picture are hardly all one player's, so their names decide. */
function sheetsOf(cuts: Cut[], name: string, playerId: number | null) {
  const hasPages = cuts.some(({ page }) => page !== cuts[0]?.page)
  return cuts.map((cut) => {
    const { photo, page, among, warnings } = cut
    const number = cuts.filter((other) => other.page === page).indexOf(cut) + 1
    return {
      label: [name, hasPages && `page ${page}`, among > 1 && `sheet ${number}`].filter(Boolean).join(', '),
      playerId: among > 1 ? null : playerId,
      photo,
      fingerprint: photo.hash,
      framing: warnings.map(english.say).join(' ') || null,
      status: 'waiting' as const,
    }
  })
}

/** The sheets of this tournament that came from the very same picture. */
const copiesOf = (referee: Referee, { tournament }: TableRecord, fingerprint: string): Row<'sheets'>[] =>
  referee.store
    .all('sheets', { fingerprint, removed: false })
    .filter(({ tableId }) => loadTable(referee, tableId).tournament.id === tournament.id)

function alreadyIn(referee: Referee, record: TableRecord, copy: Row<'sheets'>): InputError {
  const { round, seats } = loadTable(referee, copy.tableId)
  const owner = seats.find((seat) => seat.playerId === copy.playerId)
  const where = round.id === record.round.id ? '' : ` in round ${round.number}`
  return new InputError(
    `This photo was already handed in${where}${owner ? ` for ${owner.name}` : ''}, as ${copy.label}.`,
  )
}

/** The sheets of a tournament whose photos the data folder has lost. */
function lostPhotos(referee: Referee, tournamentId: number): Row<'sheets'>[] {
  return photoSheetsOf(referee.store, tournamentId).filter(
    ({ photo }) => photo && !existsSync(referee.photos.fileOf(photo.hash)),
  )
}

/** Gives sheets back the photo that they had lost. One that had been turned upright is read, and so turned, again. */
function mend(referee: Referee, lost: Row<'sheets'>[], cuts: Cut[]): void {
  write(referee, () => {
    for (const sheet of lost) {
      const photo = cuts.find((cut) => cut.photo.hash === sheet.fingerprint)?.photo
      if (!photo || (sheet.photo?.hash === photo.hash && sheet.status === 'read')) continue
      referee.store.update('sheets', sheet.id, { photo, status: 'waiting', message: null })
      followUp(referee, sheet.tableId)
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
  editTable(referee, tableId, `Hand in ${file.name}`, (record) => {
    if (playerId !== null) playingSeat(record, playerId)
    const [copy] = cuts.flatMap(({ photo }) => copiesOf(referee, record, photo.hash))
    if (copy) throw alreadyIn(referee, record, copy)
    for (const sheet of sheetsOf(cuts, file.name, playerId)) addSheet(referee, record, sheet)
  })
}

export interface Sender extends Arrival {
  playerId: number | null
  shot?: Shot
  /** Runs as the row is written, to refuse a photo that has come too late. */
  check?(): void
}

/**
 * From a phone: stores the file as it came, whatever the reader is doing, and gives its sheet's id. The reading queue
 * unpacks it. It is no step for Undo, or a photo that arrived a moment ago would go in place of the game master's own
 * last change.
 */
export async function receivePhoto(
  referee: Referee,
  tableId: number,
  { name, bytes }: PhotoFile,
  { playerId, check, shot, ...arrival }: Sender,
): Promise<number> {
  // Its size is not known until it is decoded.
  const photo = await referee.photos.keep({ jpeg: bytes, width: 1, height: 1 })
  return write(referee, () => {
    check?.()
    const record = loadTable(referee, tableId)
    if (playerId !== null) playingSeat(record, playerId)
    const [copy] = copiesOf(referee, record, photo.hash)
    if (copy) throw alreadyIn(referee, record, copy)
    const id = addSheet(referee, record, {
      playerId,
      label: name,
      photo,
      fingerprint: photo.hash,
      status: 'waiting',
      arrival,
      shot,
    })
    followUp(referee, tableId)
    return id
  })
}

/** Finds what a phone's file shows. Resolves to the work that stores it: the first sheet keeps the file's row. */
export async function unpack(
  referee: Referee,
  sheet: Row<'sheets'>,
  bytes: Uint8Array,
  watch: Watch,
): Promise<() => void> {
  const { store } = referee
  const setAside = (message: string): void =>
    store.update('sheets', sheet.id, { removed: true, status: 'read', message })
  if (sheet.arrival?.from === 'master' && (await takeDice(referee, loadTable(referee, sheet.tableId), bytes)))
    return () => setAside('It set the board.')
  const cuts = await cutIntoSheets(referee, bytes, watch)
  return () => {
    const now = store.get('sheets', sheet.id)
    const record = loadTable(referee, now.tableId)
    const isNew = ({ fingerprint }: { fingerprint: string }): boolean =>
      copiesOf(referee, record, fingerprint).every(({ id }) => id === sheet.id)
    const [first, ...others] = sheetsOf(cuts, now.label, now.playerId).filter(isNew)
    if (!first) return setAside('This photo had been handed in already.')
    store.update('sheets', sheet.id, { ...first, arrival: null })
    for (const other of others) addSheet(referee, record, { ...other, shot: now.shot })
  }
}
