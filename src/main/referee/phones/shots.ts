import { InputError } from '../../../shared/input-error.ts'
import { phoneLimits } from '../../../shared/phone.ts'
import { textsOf } from '../../ledger/queries/play.ts'
import type { Row, Shot } from '../../ledger/rows.ts'
import { formatOf } from '../../reader/image/format.ts'
import { asBuffer, inspect } from '../../reader/image/inspect.ts'
import { change } from '../core/edit.ts'
import type { Referee } from '../core/referee.ts'
import { entriesOf, isListed } from '../core/table-record.ts'
import type { TableRecord } from '../core/table-record.ts'
import { photographBoard } from '../games/boggle/tray.ts'
import type { TrayOutcome } from '../games/boggle/tray.ts'
import { receivePhoto } from '../sheets/photos.ts'
import { playingSeat } from '../sheets/sheets.ts'
import { hearsPlayers, isOpen, latestRound, tableOf } from './latest-round.ts'
import type { LatestRound } from './latest-round.ts'

/** The phone that is asking. */
export interface Handset {
  tournamentId: number
  phone: string
  /** It holds the game master's link. */
  isCamera: boolean
}

export interface ShotOrder {
  id: string
  /** The round that the phone was showing, so that a slow photo never lands in the next one. */
  round: number
  /** Whose sheet it is. The camera leaves that to the names on the sheets. */
  playerId?: number
  /** The shot of which it is a retake. */
  replaces?: string
}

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

export interface ShotView {
  id: string
  sheets: { playerId: number | null; fate: SheetFate; note: string | null }[]
  /** It can still be retaken, or taken back. */
  isOpen: boolean
}

/** Joined writing leaves about half of a good photo unsure. */
const unclearFrom = { share: 0.8, entries: 5 }

function isUnclear({ store }: Referee, sheetId: number): boolean {
  const listed = textsOf(store, sheetId).filter(isListed)
  const unsure = listed.filter(({ state }) => state === 'unsure').length
  return unsure >= Math.max(unclearFrom.entries, unclearFrom.share * listed.length)
}

const recordOf = ({ tables }: LatestRound, sheet: Row<'sheets'>): TableRecord =>
  tables.find(({ table }) => table.id === sheet.tableId) ?? tables[0]

function fateOf(referee: Referee, { table, sheets }: TableRecord, sheet: Row<'sheets'>): SheetFate {
  const { id, removed, arrival, status, playerId } = sheet
  if (removed) return arrival && status === 'read' ? 'set-aside' : 'removed'
  if (status === 'waiting') return arrival || table.setup ? 'waiting' : 'awaits-dice'
  if (status !== 'read') return status
  if (isUnclear(referee, id)) return 'unclear'
  return playerId === null || sheets.find((other) => other.id === id)?.queries?.length ? 'queried' : 'read'
}

const mayChange = (latest: LatestRound, { isCamera }: Handset, record: TableRecord): boolean =>
  (isCamera ? isOpen : hearsPlayers)(latest, record)

const sheetsOfShot = ({ sent }: LatestRound, { phone }: Handset, id: string): Row<'sheets'>[] =>
  sent.filter(({ shot }) => shot?.phone === phone && shot.id === id)

/** What became of each photo that this phone sent in the latest round, oldest first. */
export function viewShots(referee: Referee, latest: LatestRound, handset: Handset): ShotView[] {
  const own = latest.sent.filter(({ shot }) => shot?.phone === handset.phone)
  return [...Map.groupBy(own, ({ shot }) => shot!.id)].map(([id, sheets]) => ({
    id,
    sheets: sheets.map((sheet) => {
      const fate = fateOf(referee, recordOf(latest, sheet), sheet)
      // A failure of the laptop's can name paths and rows.
      const isTold = fate === 'failed' ? handset.isCamera : fate !== 'removed'
      return { playerId: sheet.playerId, fate, note: isTold ? sheet.message : null }
    }),
    isOpen: sheets.every((sheet) => mayChange(latest, handset, recordOf(latest, sheet))),
  }))
}

const tooLate = (round: number): InputError =>
  new InputError(`Round ${round} takes no more sheets from this phone. Hand it in on the laptop.`)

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
  const photos = record.sheets.filter(
    (sheet) => sheet.photo && sheet.playerId === playerId && !(replaces && sheet.shot?.id === replaces),
  )
  if (photos.length >= phoneLimits.photosPerPlayer)
    throw new InputError(`${name} has ${photos.length} photos in this round. Take one back to make room.`)
  return record
}

function checkIsPhoto(bytes: Uint8Array): void {
  // A PDF could bring a hundred sheets at once.
  if ([undefined, 'pdf'].includes(formatOf(asBuffer(bytes))))
    throw new InputError('That is not a photo. Take one with the camera, or pick one.')
  inspect(asBuffer(bytes))
}

const hasMastersWork = (referee: Referee, { id, removed }: Row<'sheets'>): boolean =>
  !removed && entriesOf(referee, id).some(({ answeredBy }) => answeredBy === 'master')

function withdraw(referee: Referee, sheets: Row<'sheets'>[]): void {
  change(referee, () => {
    for (const { id } of sheets) referee.store.update('sheets', id, { removed: true, shot: null })
  })
}

/** The camera's holder is the game master, whose own answers do not stand in their way. */
function mayWithdraw(referee: Referee, latest: LatestRound, handset: Handset, sheet: Row<'sheets'>): boolean {
  const isWorkedOn = !handset.isCamera && hasMastersWork(referee, sheet)
  return mayChange(latest, handset, recordOf(latest, sheet)) && !isWorkedOn
}

/** Resolves once the photo is on disk. A shot that is sent again, because its answer was lost, is kept once. */
export async function handInShot(
  referee: Referee,
  handset: Handset,
  order: ShotOrder,
  bytes: Uint8Array,
): Promise<void> {
  const now = (): LatestRound => latestRound(referee, handset.tournamentId)
  if (sheetsOfShot(now(), handset, order.id).length > 0) return
  checkIsPhoto(bytes)
  const { table } = checkShot(referee, handset, order)
  const name = `Phone photo, ${new Date().toLocaleTimeString('en-GB')}`
  const shot: Shot = { phone: handset.phone, id: order.id }
  // In a room, only a photo that names its table may set a board.
  const from = handset.isCamera && now().tables.length === 1 ? 'master' : 'player'

  function check(): void {
    // The round may have closed while the photo was being stored.
    checkShot(referee, handset, order)
    const latest = now()
    // An earlier photo that must stay is asked about in the window, as a second photo of one sheet.
    const earlier = sheetsOfShot(latest, handset, order.replaces ?? '')
    withdraw(
      referee,
      earlier.filter((sheet) => mayWithdraw(referee, latest, handset, sheet)),
    )
  }
  await receivePhoto(
    referee,
    table.id,
    { name, bytes },
    { playerId: order.playerId ?? null, from, shot, check },
  )
}

/** No step for Undo, as the hand-in was none. */
export function takeBackShot(referee: Referee, handset: Handset, id: string): void {
  const latest = latestRound(referee, handset.tournamentId)
  const sheets = sheetsOfShot(latest, handset, id)
  if (sheets.length === 0) throw new InputError('This phone has sent no such photo in this round.')
  if (!sheets.every((sheet) => mayWithdraw(referee, latest, handset, sheet)))
    throw new InputError('The game master has begun to judge it. It can be removed on the laptop.')
  withdraw(referee, sheets)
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
  if (!latest.tables.some((record) => record.table.id === tableId && isOpen(latest, record)))
    throw new InputError('That table has closed, so its dice are changed on the laptop.')
  checkIsPhoto(bytes)
  const outcome = await photographBoard(referee, tableId, bytes, agreed)
  if (outcome.kind === 'set' && outcome.besideSheets) await handInShot(referee, handset, { id, round }, bytes)
  return outcome
}
