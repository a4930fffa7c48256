import type { Scores } from '../../../shared/tournament/standings.ts'
import type { JudgedEntry, RoundResult } from '../../../shared/verdicts/verdict.ts'
import { hasTable, roundsOf, tablesOf } from '../../ledger/queries/play.ts'
import type { Row, TableName } from '../../ledger/rows.ts'
import type { Touch } from '../../ledger/store.ts'
import { judge, mayReach } from './judging.ts'
import { readingKey } from './reading-task.ts'
import type { Referee } from './referee.ts'
import { touchedTables } from './referee.ts'
import { hasDoubtfulDice, isPending, loadTable, playersAt } from './table-record.ts'

export const scoresIn = ({ players }: RoundResult): Scores =>
  Object.fromEntries(players.map(({ id, score }) => [id, score]))

/** The part of a result that the standings need, which is stored beside it. */
export const summaryOf = (result: RoundResult | null): Pick<Row<'tables'>, 'scores' | 'teams'> => ({
  scores: result && scoresIn(result),
  teams: result?.teams ?? null,
})

/** Brings what follows from a table's facts up to date: readings made for another board, and a closed table's result. */
export function followUp(referee: Referee, tableId: number): void {
  const { store } = referee
  const record = loadTable(referee, tableId)
  const key = readingKey(record)
  const players = playersAt(record)
  for (const sheet of record.sheets) {
    // Undo can unseat a player whose phone has sent a sheet since. Its entries must not drop out unseen.
    if (!players.some(({ id }) => id === sheet.playerId)) {
      sheet.playerId = null
      store.update('sheets', sheet.id, { playerId: null })
    }
    if (!sheet.photo || sheet.status !== 'read' || sheet.readFor === key) continue
    sheet.status = 'waiting'
    store.update('sheets', sheet.id, { status: 'waiting' })
  }
  const result = record.table.closedAt === null ? null : judge(referee, record)
  store.storeResult(tableId, {
    // With every sheet removed, the round is being played again.
    ...(!result && record.sheets.length === 0 && { reveal: 'waiting' }),
    result,
    ...summaryOf(result),
    provisional:
      result !== null && (result.provisional || record.sheets.some(isPending) || hasDoubtfulDice(record)),
  })
}

/** The closed tables at which these rulings can make a difference. An open table is judged when it is looked at. */
function ruledTables({ store }: Referee, rulings: Row<'rulings'>[]): number[] {
  const tournamentId = rulings[0]?.tournamentId
  if (tournamentId === undefined) return []
  return roundsOf(store, tournamentId).flatMap((round) => {
    const reaching = rulings.filter((ruling) => mayReach(ruling, round.id))
    if (reaching.length === 0) return []
    const subjects = new Set(reaching.map(({ subject }) => subject))
    // A ruling on a sum also covers its other ways of being written, and a doubtful entry may be any word.
    const isOwnRound = reaching.some(({ roundId }) => roundId === round.id)
    const isCovered = ({ subject, ruled, verdict, unchecked }: JudgedEntry): boolean =>
      subjects.has(subject) || unchecked || verdict === 'unsure' || (isOwnRound && ruled !== undefined)
    return round.tables
      .filter(
        ({ id, closedAt }) =>
          closedAt !== null &&
          store.sharedTable(id).result?.players.some(({ entries }) => entries.some(isCovered)),
      )
      .map(({ id }) => id)
  })
}

/** Columns that no verdict depends on, or only through a ruling that is written with them. */
const inertColumns = ['timer', 'masterId', 'number', 'houseWords']

/** Follows up every table that these writes reach, and no other. */
export function followUpWrites(referee: Referee, touched: Touch[]): void {
  const { store } = referee
  const telling = touched.filter(({ only }) => !only?.every((column) => inertColumns.includes(column)))
  const rowsOf = <T extends TableName>(wanted: T): Row<T>[] =>
    telling.filter(({ table }) => table === wanted).map(({ id, row }) => ({ ...row, id }) as Row<T>)
  const reached = new Set([
    ...touchedTables(store, telling),
    ...rowsOf('rounds').flatMap(({ id }) => tablesOf(store, id).map((table) => table.id)),
    ...ruledTables(referee, rowsOf('rulings')),
  ])
  for (const id of reached) if (hasTable(store, id)) followUp(referee, id)
}
