import { existsSync } from 'node:fs'
import { InputError } from '../../../shared/input-error.ts'
import { message, verbatim, type Message } from '../../../shared/messages/message.ts'
import { copyOf, photoSheetsOf, type SheetRecord } from '../../ledger/queries/sheets.ts'
import type { Referee } from '../core/referee.ts'
import { setJob } from '../core/set-job.ts'
import { loadTable, type TableRecord } from '../core/table-record.ts'
import { noStep, write } from '../core/write.ts'
import { addContents, checkIsOfUse, lookInto, type Cut, type DiceOf } from './contents.ts'
import { playingSeat } from './sheets.ts'

export interface PhotoFile {
  name: string
  bytes: Uint8Array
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
  diceOf: DiceOf = 'table',
): Promise<void> {
  const lost = lostPhotos(referee, loadTable(referee, tableId).tournament.id)
  const contents = await lookInto(referee, loadTable(referee, tableId), file.bytes)
  const { cuts } = contents
  const mended = lost.filter(({ fingerprint }) => cuts.some(({ photo }) => photo.hash === fingerprint))
  if (mended.length > 0) return mend(referee, mended, cuts)
  const title = verbatim(file.name)
  write(referee, { step: message('steps.handIn', { title }) }, () => {
    const record = loadTable(referee, tableId)
    if (playerId !== null) playingSeat(record, playerId)
    const [copy] = cuts.flatMap(({ photo }) => copyOf(referee.store, record.tournament.id, photo.hash) ?? [])
    if (copy) throw new InputError(alreadyIn(referee, record, copy))
    checkIsOfUse(referee, record, contents, diceOf)
    addContents(referee, record, contents, { title, playerId, uploadId: null }, diceOf)
  })
}
