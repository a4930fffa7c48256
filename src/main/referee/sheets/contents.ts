import { randomUUID } from 'node:crypto'
import { InputError } from '../../../shared/input-error.ts'
import { message, type Message } from '../../../shared/messages/message.ts'
import type { SeenTray, StoredPhoto } from '../../ledger/rows.ts'
import type { SheetPhoto, Watch } from '../../reader/reader.ts'
import type { Referee } from '../core/referee.ts'
import type { TableRecord } from '../core/table-record.ts'
import { remark } from '../core/write.ts'
import { keepTray, lookForTray, offerTray, tableForTray } from '../games/boggle/tray.ts'
import { setJob } from './jobs.ts'

/** One sheet of a file, on disk and ready for a row to name it. */
export interface Cut extends Pick<SheetPhoto, 'page' | 'among' | 'place' | 'warnings'> {
  photo: StoredPhoto
}

/** All that a file shows. */
export interface Contents {
  cuts: Cut[]
  tray?: SeenTray
  /** There are dice in it, but not the whole tray. */
  isTrayCutOff: boolean
}

export async function lookInto(
  referee: Referee,
  { round }: TableRecord,
  bytes: Uint8Array,
  watch?: Watch,
): Promise<Contents> {
  const { tray, sheets } = await lookForTray(referee, round, bytes, watch)
  const isTrayCutOff = tray?.shows === 'part-of-tray'
  if (isTrayCutOff && sheets.length === 0) throw new InputError(message('models.partOfTray'))
  const keepCut = async ({ page, among, place, warnings, ...photo }: SheetPhoto): Promise<Cut> => ({
    ...{ page, among, place, warnings },
    photo: await referee.photos.keep(photo),
  })
  return {
    isTrayCutOff,
    cuts: await Promise.all(sheets.map(keepCut)),
    tray: tray?.shows === 'tray' ? await keepTray(referee, tray) : undefined,
  }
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

/** Several sheets in one picture are hardly all one player's, so their names decide. */
function addPages(referee: Referee, cuts: Cut[], { title, playerId, ...source }: Source): void {
  const file = randomUUID()
  for (const cut of cuts) {
    const { photo, among, warnings, page = 1, place: angle } = cut
    const id = referee.store.insert('sheets', {
      ...source,
      title: titleOf(cut, cuts, title),
      playerId: among > 1 ? null : playerId,
      removed: false,
    })
    referee.store.insert('pages', {
      ...{ id, photo, fingerprint: photo.hash, cutWarnings: warnings },
      ...{ heading: null, warnings: [], queries: null, readFor: null },
      place: angle === undefined ? null : { picture: `${file} ${page}`, angle },
    })
    setJob(referee, { sheetId: id }, 'waiting')
  }
}

/** Whose dice a photo may show: this table's, those of any table in the room, or, from a player, nobody's. */
export type DiceOf = 'table' | 'room' | 'nobody'

/** Part of a step: files the sheets, and takes the board from the tray. */
export function addContents(
  referee: Referee,
  record: TableRecord,
  { cuts, tray, isTrayCutOff }: Contents,
  source: Omit<Source, 'tableId'>,
  diceOf: DiceOf,
): void {
  const { table, tournament } = record
  const places = {
    table: () => table.id,
    room: () => tableForTray(referee, record, tray!),
    nobody: () => undefined,
  }
  const trayAt = tray && places[diceOf]()
  addPages(referee, cuts, { ...source, tableId: trayAt ?? table.id })
  if (tray && trayAt) offerTray(referee, trayAt, tray)
  else if (tray && diceOf === 'room') remark(referee, tournament.id, message('paper.diceOfWhichTable'))
  else if (isTrayCutOff && !table.setup && diceOf !== 'nobody')
    remark(referee, tournament.id, message('models.partOfTray'))
}

/** Throws for a photo that would add nothing: one of the dice alone, which may not set a board. */
export function checkIsOfUse(
  referee: Referee,
  record: TableRecord,
  { cuts, tray }: Contents,
  diceOf: DiceOf,
): void {
  if (cuts.length > 0 || !tray) return
  if (diceOf === 'nobody') throw new InputError(message('paper.onlyDice'))
  if (diceOf === 'room' && !tableForTray(referee, record, tray))
    throw new InputError(message('paper.diceOfWhichTable'))
}
