import { randomUUID } from 'node:crypto'
import { InputError } from '../../../shared/input-error.ts'
import { about, message, type Message } from '../../../shared/messages/message.ts'
import type { Code } from '../../answer-sheet/code.ts'
import { roundAt } from '../../ledger/queries/play.ts'
import type { SeenTray, StoredPhoto } from '../../ledger/rows.ts'
import type { SheetPhoto, Watch } from '../../reader/reader.ts'
import type { Referee } from '../core/referee.ts'
import { setJob } from '../core/set-job.ts'
import type { TableRecord } from '../core/table-record.ts'
import { remark } from '../core/write.ts'
import { keepTray, lookForTray, offerTray, tableForTray } from '../games/boggle/tray.ts'
import { codesOn, strayPlaceOf, whereItWent } from '../worksheets/places.ts'

/** One sheet of a file, on disk and ready for a row to name it. */
export interface Cut extends Pick<SheetPhoto, 'page' | 'among' | 'place' | 'warnings'> {
  photo: StoredPhoto
  /** In the corners of a printed sheet. */
  codes: Code[]
}

/** All that a file shows. */
export interface Contents {
  cuts: Cut[]
  tray?: SeenTray
  /** There are dice in it, but not the whole tray. */
  isTrayCutOff: boolean
}

export async function keepCuts(referee: Referee, sheets: SheetPhoto[]): Promise<Cut[]> {
  const keep = async ({ page, among, place, warnings, ...photo }: SheetPhoto) => ({
    ...{ page, among, place, warnings },
    photo: await referee.photos.keep(photo),
  })
  const kept = await Promise.all(sheets.map(keep))
  const codes = await codesOn(referee, kept)
  return kept.map((cut, at) => ({ ...cut, codes: codes[at]! }))
}

export async function lookInto(
  referee: Referee,
  { round }: TableRecord,
  bytes: Uint8Array,
  watch?: Watch,
): Promise<Contents> {
  if (round.isWorksheet)
    return { cuts: await keepCuts(referee, await referee.reader.prepare(bytes, watch)), isTrayCutOff: false }
  const { tray, sheets } = await lookForTray(referee, round, bytes, watch)
  const isTrayCutOff = tray?.shows === 'part-of-tray'
  if (isTrayCutOff && sheets.length === 0) throw new InputError(message('models.partOfTray'))
  const cuts = await keepCuts(referee, sheets)
  // The dice that are printed on a worksheet are no tray.
  if (cuts.some(({ codes }) => codes[0]?.isWorksheet)) return { cuts, isTrayCutOff: false }
  return {
    isTrayCutOff,
    cuts,
    tray: tray?.shows === 'tray' ? await keepTray(referee, tray) : undefined,
  }
}

export function titleOf(cut: Cut, cuts: Cut[], file: Message): Message {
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

/** Part of a step. `file` tells the sheets of one file from those of others. */
export function addPage(referee: Referee, cut: Cut, source: Source, file: string = randomUUID()): void {
  const { photo, warnings, page = 1, place: angle } = cut
  const id = referee.store.insert('sheets', { ...source, removed: false })
  referee.store.insert('pages', {
    ...{ id, photo, fingerprint: photo.hash, cutWarnings: warnings },
    ...{ heading: null, warnings: [], queries: null, readFor: null },
    place: angle === undefined ? null : { picture: `${file} ${page}`, angle },
  })
  setJob(referee, { sheetId: id }, 'waiting')
}

/** Several sheets in one picture are hardly all one player's, so their names decide. With `sorts`, a worksheet goes to its own round. */
function addPages(referee: Referee, record: TableRecord, cuts: Cut[], source: Source, sorts: boolean): void {
  const file = randomUUID()
  for (const cut of cuts) {
    const title = titleOf(cut, cuts, source.title)
    const stray = sorts ? strayPlaceOf(referee, cut, source.tableId) : undefined
    if (!stray)
      addPage(referee, cut, { ...source, title, playerId: cut.among > 1 ? null : source.playerId }, file)
    else if ('problem' in stray) remark(referee, record.tournament.id, about(title, stray.problem))
    else if (roundAt(referee.store, stray.tableId).id === record.round.id)
      addPage(referee, cut, { ...source, ...stray, title }, file)
    else {
      // The upload stays behind, and must not take a sheet along when its own tournament is deleted.
      addPage(referee, cut, { ...stray, title, uploadId: null })
      remark(referee, record.tournament.id, about(title, whereItWent(referee, stray.tableId)))
    }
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
  addPages(referee, record, cuts, { ...source, tableId: trayAt ?? table.id }, diceOf !== 'nobody')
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
