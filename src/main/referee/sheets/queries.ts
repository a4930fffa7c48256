import { isSameSheet } from '../../../shared/doubts/same-sheet.ts'
import { judgeRound } from '../../../shared/games/judge.ts'
import type { SeatOptions } from '../../../shared/round.ts'
import { ranked } from '../../../shared/tournament/standings.ts'
import { isFault } from '../../../shared/verdicts/verdict.ts'
import { textsOf } from '../../ledger/queries/play.ts'
import type { SheetRecord } from '../../ledger/queries/sheets.ts'
import type { SheetQuery } from '../../ledger/rows.ts'
import { dictionaryOf, readySetup } from '../core/judging.ts'
import type { Referee } from '../core/referee.ts'
import { isListed } from '../core/table-record.ts'
import type { TableRecord } from '../core/table-record.ts'
import { problemOf } from '../core/trouble.ts'

const listOn = ({ store }: Referee, sheetId: number): string[] =>
  textsOf(store, sheetId)
    .filter(isListed)
    .map(({ text }) => text.toLowerCase())

/** How many of a player's entries would be right with a table's dice. */
function fitAt(referee: Referee, record: TableRecord, seat: SeatOptions, texts: string[]): number {
  let fit = 0
  problemOf(() => {
    const player = { ...seat, id: 0, name: '', entries: texts.map((text, id) => ({ id, text })) }
    const round = { setup: readySetup(record), rules: record.round.rules, players: [player] }
    fit = judgeRound(round, dictionaryOf(referee, record)).players[0]!.entries.filter(
      (entry) => !isFault(entry),
    ).length
  })
  return fit
}

function betterTable(
  referee: Referee,
  room: TableRecord[],
  sheet: SheetRecord,
  texts: string[],
): number | undefined {
  const own = room.find(({ table }) => table.id === sheet.tableId)
  if (!own || room.length === 1) return undefined
  const seat = own.seats.find(({ playerId }) => playerId === sheet.playerId)?.options ?? {}
  const ownFit = fitAt(referee, own, seat, texts)
  if (ownFit * 2 > texts.length) return undefined
  const [best] = ranked(
    room.map((record) => ({ number: record.table.number, fit: fitAt(referee, record, seat, texts) })),
    ({ fit }) => fit,
  )
  return best && best.fit >= Math.max(2 * ownFit + 3, 0.4 * texts.length) ? best.number : undefined
}

/** What is doubtful about a sheet as a whole, once it has been read at its player's table. `namedId` is the player whose name it bears. */
export function queriesAbout(
  referee: Referee,
  room: TableRecord[],
  sheet: SheetRecord,
  { namedId, mixed }: { namedId?: number; mixed?: boolean },
): SheetQuery[] {
  const texts = listOn(referee, sheet.id)
  const twin = room
    .flatMap(({ sheets }) => sheets)
    .find(
      ({ id, photo, readFor }) =>
        id !== sheet.id && photo && readFor !== null && isSameSheet(texts, listOn(referee, id)),
    )
  const number = betterTable(referee, room, sheet, texts)
  const queries: SheetQuery[] = []
  if (twin) queries.push({ kind: 'twin', sheetId: twin.id })
  if (mixed) queries.push({ kind: 'mixed' })
  if (namedId !== undefined && sheet.playerId !== null && namedId !== sheet.playerId)
    queries.push({ kind: 'name', playerId: namedId })
  if (number !== undefined) queries.push({ kind: 'table', number })
  return queries
}
