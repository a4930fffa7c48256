import { InputError } from '../../../shared/input-error.ts'
import { message, type Message } from '../../../shared/messages/message.ts'
import type { Box } from '../../../shared/reading.ts'
import { sheetsCutFrom, type SheetRecord, type UploadRecord } from '../../ledger/queries/sheets.ts'
import type { Referee } from '../core/referee.ts'
import { isPending, type TableRecord } from '../core/table-record.ts'
import { isUnclear, listedOn } from '../sheets/unclear.ts'
import { warningOf } from '../table/table-view.ts'
import { mayChange, sentBy, tableWith, type Handset } from './handset.ts'
import { latestRound, type LatestRound } from './latest-round.ts'

export type SheetFate =
  | 'waiting'
  | 'awaits-dice'
  | 'cancelled'
  | 'read'
  | 'unclear'
  | 'queried'
  | 'failed'
  | 'removed'
  | 'set-aside'

interface ShotSheet {
  /** Null until the photo has been cut into sheets. */
  id: number | null
  playerId: number | null
  fate: SheetFate
  note: Message | null
  /** Where the reader found entries on the sheet's photo, so that its sender can see what was missed. */
  found: { count: number; width: number; height: number; boxes: Box[] } | null
}

export interface ShotView {
  id: string
  sheets: ShotSheet[]
  /** It can still be retaken, or taken back. */
  isOpen: boolean
}

function fateOf(
  referee: Referee,
  { table, sheets }: TableRecord,
  { id, removed, status }: SheetRecord,
): SheetFate {
  if (removed) return 'removed'
  if (status === 'waiting') return table.setup ? 'waiting' : 'awaits-dice'
  if (status !== 'read') return status
  if (isUnclear(referee, id)) return 'unclear'
  return sheets.some((sheet) => sheet.id === id && isPending(sheet)) ? 'queried' : 'read'
}

/** A failure of the laptop's can name paths and rows, so only the game master's phone is told its cause. */
const causeFor = ({ isCamera }: Handset, { problem }: SheetRecord | UploadRecord): Message | null =>
  isCamera ? problem : null

function viewSheet(referee: Referee, latest: LatestRound, handset: Handset, sheet: SheetRecord): ShotSheet {
  const { id, playerId, photo, removed, status } = sheet
  const boxes = listedOn(referee, id).flatMap(({ reading }) => (reading ? [reading.box] : []))
  const fate = fateOf(referee, tableWith(latest, sheet), sheet)
  // The phone has its own words for this one.
  const warnings = sheet.warnings?.filter(({ code }) => code !== 'paper.nothingClear') ?? null
  return {
    ...{ id, playerId, fate },
    note: removed ? null : (causeFor(handset, sheet) ?? warningOf({ ...sheet, warnings })),
    found:
      photo && !removed && status === 'read'
        ? { count: boxes.length, width: photo.width, height: photo.height, boxes }
        : null,
  }
}

const outcomeNotes = {
  dice: message('phones.setTheBoard'),
  repeat: message('phones.handedInAlready'),
  elsewhere: message('prepare.ofAnotherRound'),
}

const viewWhole = (handset: Handset, upload: UploadRecord): ShotSheet => ({
  ...{ id: null, playerId: upload.playerId, found: null },
  fate: upload.status === 'read' ? 'set-aside' : upload.status,
  note: upload.outcome ? outcomeNotes[upload.outcome] : causeFor(handset, upload),
})

/** What became of each photo that this phone sent in the latest round, oldest first. */
export function viewShots(referee: Referee, latest: LatestRound, handset: Handset): ShotView[] {
  return sentBy(latest, handset).map((upload) => {
    const sheets = sheetsCutFrom(referee.store, upload.id)
    return {
      id: upload.sender!.shotId,
      sheets:
        sheets.length > 0
          ? sheets.map((sheet) => viewSheet(referee, latest, handset, sheet))
          : [viewWhole(handset, upload)],
      isOpen: (sheets.length > 0 ? sheets : [upload]).every((part) =>
        mayChange(latest, handset, tableWith(latest, part)),
      ),
    }
  })
}

/** Only the phone that sent it may see it. */
export function sentPhoto(
  referee: Referee,
  handset: Handset,
  sheetId: number,
): Promise<Uint8Array<ArrayBuffer>> {
  const photo = sentBy(latestRound(referee, handset.tournamentId), handset)
    .flatMap(({ id }) => sheetsCutFrom(referee.store, id))
    .find(({ id }) => id === sheetId)?.photo
  if (!photo) throw new InputError(message('phones.noSuchPhoto'))
  return referee.photos.read(photo.hash)
}
