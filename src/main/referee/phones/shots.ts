import { InputError } from '../../../shared/input-error.ts'
import { message } from '../../../shared/messages/message.ts'
import { phoneLimits } from '../../../shared/phone.ts'
import { sheetsCutFrom, type SheetRecord, type UploadRecord } from '../../ledger/queries/sheets.ts'
import { formatOf } from '../../reader/image/format.ts'
import { asBuffer, inspect } from '../../reader/image/inspect.ts'
import { withoutMetadata } from '../../reader/image/metadata.ts'
import type { Referee } from '../core/referee.ts'
import type { TableRecord } from '../core/table-record.ts'
import { noStep, write } from '../core/write.ts'
import { setTray, type TrayOutcome } from '../games/boggle/tray.ts'
import { keepCuts, type Cut } from '../sheets/contents.ts'
import { hasMastersWork } from '../sheets/retakes.ts'
import { playingSeat } from '../sheets/sheets.ts'
import { addUpload, keepUnpacked, withdrawUpload } from '../sheets/uploads.ts'
import { authorOf, mayChange, sentBy, tableWith, type Handset } from './handset.ts'
import { isOpen, latestRound, tableOf } from './latest-round.ts'
import type { LatestRound } from './latest-round.ts'

export interface ShotOrder {
  id: string
  /** The round that the phone was showing, so that a slow photo never lands in the next one. */
  round: number
  /** Whose sheet it is. The camera leaves that to the names on the sheets. */
  playerId?: number
  /** The shot of which it is a retake. */
  replaces?: string
}

const uploadOf = (latest: LatestRound, handset: Handset, shotId?: string): UploadRecord | undefined =>
  sentBy(latest, handset).find(({ sender }) => sender?.shotId === shotId)

const tooLate = (round: number): InputError => new InputError(message('referee.tooLateForPhone', { round }))

/** Gives the table that would take this photo, or throws why none would. */
export function checkShot(referee: Referee, handset: Handset, order: ShotOrder): TableRecord {
  const { round, playerId, replaces } = order
  const latest = latestRound(referee, handset.tournamentId)
  const open = latest.number === round ? latest.tables.filter((one) => mayChange(latest, handset, one)) : []
  if (!open[0]) throw tooLate(round)
  if (playerId === undefined) return open.find(({ table }) => table.setup) ?? open[0]

  const seated = latest.tables.find(({ seats }) => seats.some((seat) => seat.playerId === playerId))
  const record = tableOf(latest.tables, playerId) ?? seated ?? open[0]
  const { name } = playingSeat(record, playerId)
  if (!open.includes(record)) throw tooLate(round)
  const retaken = uploadOf(latest, handset, replaces)?.id
  const photos = [
    ...record.uploads.filter(({ id }) => id !== retaken),
    ...record.sheets.filter(({ photo, uploadId }) => photo && uploadId !== retaken),
  ].filter((each) => each.playerId === playerId)
  if (photos.length >= phoneLimits.photosPerPlayer)
    throw new InputError(message('referee.tooManyPhotos', { name, photos: photos.length }))
  return record
}

function checkIsPhoto(bytes: Uint8Array): void {
  // A PDF could bring a hundred sheets at once.
  if ([undefined, 'pdf'].includes(formatOf(asBuffer(bytes))))
    throw new InputError(message('referee.notAPhoto'))
  inspect(asBuffer(bytes))
}

/**
 * Resolves once the photo is on disk. A shot that is sent again, because its answer was lost, is kept once. `cut` is for
 * one whose sheets have been cut out already.
 */
export async function handInShot(
  referee: Referee,
  handset: Handset,
  order: ShotOrder,
  bytes: Uint8Array,
  cut?: { tableId: number; cuts: Cut[] },
): Promise<void> {
  const { phone, isCamera, reservedIds } = handset
  const sent = (shotId?: string) => uploadOf(latestRound(referee, handset.tournamentId), handset, shotId)
  if (sent(order.id)) return
  checkIsPhoto(bytes)
  checkShot(referee, handset, order)
  const hash = await referee.photos.keepFile(withoutMetadata(bytes))

  // The round may have closed while the photo was being stored, or the same shot have overtaken it.
  if (sent(order.id)) return
  const { table } = checkShot(referee, handset, order)
  const title = message('phones.photo', { time: new Date().toLocaleTimeString('en-GB') })
  write(referee, noStep, () => {
    const uploadId = write(referee, { step: message('steps.handIn', { title }), by: authorOf(handset) }, () =>
      addUpload(referee, {
        ...{ title, hash, tableId: cut?.tableId ?? table.id },
        playerId: order.playerId ?? null,
        sender: { phone, shotId: order.id, isCamera, reservedIds },
        retakeOf: sent(order.replaces)?.id ?? null,
      }),
    )
    if (cut) keepUnpacked(referee, uploadId, { cuts: cut.cuts, isTrayCutOff: false })
  })
}

/** It stays in the history, from which the game master can bring it back. */
export function takeBackShot(referee: Referee, handset: Handset, shotId: string): void {
  const latest = latestRound(referee, handset.tournamentId)
  const upload = uploadOf(latest, handset, shotId)
  if (!upload) throw new InputError(message('phones.noSuchPhoto'))
  const sheets = sheetsCutFrom(referee.store, upload.id).filter(({ removed }) => !removed)
  // The camera's holder is the game master, whose own answers do not stand in their way.
  const isOutOfHand = ({ id, playerId }: SheetRecord): boolean =>
    !handset.isCamera && (hasMastersWork(referee, id) || handset.reservedIds.includes(playerId ?? 0))
  const isOpenToIt = (sheets.length > 0 ? sheets : [upload]).every((part) =>
    mayChange(latest, handset, tableWith(latest, part)),
  )
  if (!isOpenToIt || sheets.some(isOutOfHand)) throw new InputError(message('phones.isBeingJudged'))
  const step = message('steps.takeBack', { title: upload.title })
  write(referee, { step, by: authorOf(handset) }, () => withdrawUpload(referee, upload.id))
}

export interface DiceOrder extends Pick<ShotOrder, 'id' | 'round'> {
  tableId: number
  /** The game master has said yes to the question that this photo raised. */
  agreed: boolean
}

/** From the game master's phone. Sheets that lie beside the dice are handed in too. */
export async function shootDice(
  referee: Referee,
  handset: Handset,
  { id, round, tableId, agreed }: DiceOrder,
  bytes: Uint8Array,
): Promise<TrayOutcome> {
  const latest = latestRound(referee, handset.tournamentId)
  const record = latest.tables.find((each) => each.table.id === tableId && isOpen(latest, each))
  if (!record) throw new InputError(message('referee.tableHasClosed'))
  checkIsPhoto(bytes)
  const { tray, sheets } = await referee.reader.takeIn(bytes, record.round.language)
  const outcome = await setTray(referee, tableId, tray, agreed, authorOf(handset))
  if (outcome.kind === 'set' && sheets.length > 0)
    await handInShot(referee, handset, { id, round }, bytes, {
      tableId,
      cuts: await keepCuts(referee, sheets),
    })
  return outcome
}
