import { message } from '../../../shared/messages/message.ts'
import { pagesBefore, type SheetRecord } from '../../ledger/queries/sheets.ts'
import type { Author } from '../../ledger/rows.ts'
import { matchSheets } from '../../reader/one-photo/match-sheets.ts'
import type { EarlierSheet, SheetClues, SheetMatch } from '../../reader/one-photo/match-sheets.ts'
import { kept } from '../core/kept.ts'
import type { Referee } from '../core/referee.ts'
import { entriesOf, isListed, isReading, loadTable, loadTables, playersAt } from '../core/table-record.ts'
import type { TableRecord } from '../core/table-record.ts'
import { write } from '../core/write.ts'

export const byReader: Author = { kind: 'reader' }

/** Whose a sheet seems to be, for a person to confirm. */
export interface Proposal {
  playerId: number
  name: string
  by: Exclude<SheetMatch['by'], 'given'>
}

/** Everyone who plays in the round, since a sheet may have been handed in at any table. */
export const playersIn = (room: TableRecord[]) =>
  room.flatMap((record) => playersAt(record).map(({ id, name }) => ({ id, name, table: record.table })))

type Seated = ReturnType<typeof playersIn>[number]

/** Stands for someone who is not playing, whose sheet must not fall to another by elimination. */
const outsider = { playerId: 0, sure: false }
/** A player's latest sheets, by which their hand is known. */
const sheetsForHand = 2

const isMixed = ({ queries }: SheetRecord): boolean => queries?.some(({ kind }) => kind === 'mixed') ?? false

/** The player who had this very page in an earlier round. */
export const lastWriterOf = ({ store }: Referee, { samePage }: SheetRecord): number | undefined =>
  (samePage && store.find('sheets', { id: samePage.sheetId, removed: false })?.playerId) ?? undefined

function cluesOf(referee: Referee, sheet: SheetRecord, players: Seated[]): SheetClues {
  const { playerId, heading, samePage, place } = sheet
  const clue = (player: Seated | undefined, sure = false) =>
    player ? { playerId: player.id, sure } : outsider
  const named = players.find(({ name }) => name === heading?.name)
  const lastWriter = lastWriterOf(referee, sheet)
  const isStrangers = sheet.warnings?.some(({ code }) => code === 'paper.printedForStranger')
  return {
    givenTo: playerId ?? undefined,
    named: heading ? clue(named, heading.sure) : isStrangers ? outsider : undefined,
    pageOf: lastWriter
      ? clue(
          players.find(({ id }) => id === lastWriter),
          samePage?.sure,
        )
      : undefined,
    picture: place?.picture,
    place: place?.angle,
    readings: [],
  }
}

const readingsOn = (referee: Referee, sheetId: number) =>
  entriesOf(referee, sheetId)
    .filter(isListed)
    .flatMap(({ reading }) => reading ?? [])

function earlierSheets(referee: Referee, { round }: TableRecord, playerIds: number[]): EarlierSheet[] {
  const pages = pagesBefore(referee.store, round)
  return playerIds.flatMap((playerId) =>
    pages
      .filter((page) => page.playerId === playerId)
      .slice(0, sheetsForHand)
      .map(({ id, place }) => ({ playerId, place: place?.angle, readings: readingsOn(referee, id) })),
  )
}

/** The round's sheets that have been read and have no player, each with its likeliest. `byHand` is the slow part. */
function matchOwnerless(referee: Referee, room: TableRecord[], byHand: boolean) {
  const players = playersIn(room)
  const sheets = room
    .flatMap((record) => record.sheets)
    .filter((sheet) => sheet.playerId !== null || !isMixed(sheet))
  const isOwnerless = ({ playerId, readFor }: SheetRecord) => playerId === null && readFor !== null
  if (!sheets.some(isOwnerless)) return []
  const clues = sheets.map((sheet) => ({
    ...cluesOf(referee, sheet, players),
    ...(byHand && isOwnerless(sheet) && { readings: readingsOn(referee, sheet.id) }),
  }))
  const free = players.map(({ id }) => id).filter((id) => !sheets.some(({ playerId }) => playerId === id))
  const matches = matchSheets(
    clues,
    free,
    byHand
      ? earlierSheets(
          referee,
          room[0]!,
          players.map(({ id }) => id),
        )
      : [],
  )
  return sheets.flatMap((sheet, at) => {
    const match = matches[at]
    const player = players.find(({ id }) => id === match?.playerId)
    return isOwnerless(sheet) && match && player ? { sheet, match, player } : []
  })
}

/** Nothing is added to another table that has closed, or to a name that another phone holds, unless the game master says so. */
function mayGoTo({ store }: Referee, sheet: SheetRecord, { id, table }: Seated): boolean {
  const sender = sheet.uploadId === null ? null : store.get('uploads', sheet.uploadId).sender
  return (table.id === sheet.tableId || table.closedAt === null) && !sender?.reservedIds.includes(id)
}

/** Part of a step. The sheet goes to the player's table, and that answers whose it is. */
export function giveSheet(
  { store }: Referee,
  { id, queries }: SheetRecord,
  playerId: number,
  tableId: number,
): void {
  store.update('sheets', id, { playerId, tableId })
  if (queries) store.update('pages', id, { queries: queries.filter(({ kind }) => kind === 'twin') })
}

/** Gives out the sheets that a name, a page or the other sheets leave in no doubt. */
export function giveClearSheets(referee: Referee, roundId: number): void {
  const room = loadTables(referee, roundId)
  const isAllIn = room.every(({ uploads }) => uploads.every(({ status }) => status !== 'waiting'))
  for (const { sheet, match, player } of matchOwnerless(referee, room, false)) {
    if (!match.sure || !mayGoTo(referee, sheet, player) || (match.by === 'elimination' && !isAllIn)) continue
    const step = message('steps.assign', { title: sheet.title, name: player.name })
    write(referee, { step, by: byReader }, () => giveSheet(referee, sheet, player.id, player.table.id))
  }
}

const proposalsIn = kept(
  ({ store }, roundId) => store.versions.ofTournament(store.get('rounds', roundId).tournamentId),
  (referee, roundId): ReadonlyMap<number, Proposal> =>
    new Map(
      matchOwnerless(referee, loadTables(referee, roundId), true).map(({ sheet, match, player }) => [
        sheet.id,
        { playerId: player.id, name: player.name, by: match.by as Proposal['by'] },
      ]),
    ),
  { most: 8 },
)

/** By sheet. None is made until the table's sheets have all been read, since each is a clue to the others. */
export function proposalsAt(referee: Referee, tableId: number): ReadonlyMap<number, Proposal> {
  const record = loadTable(referee, tableId)
  const ownerless = record.sheets.filter(({ playerId, status }) => playerId === null && status === 'read')
  if (ownerless.length === 0 || isReading(record)) return new Map()
  const inRound = proposalsIn(referee, record.round.id)
  return new Map([...inRound].filter(([sheetId]) => ownerless.some(({ id }) => id === sheetId)))
}
