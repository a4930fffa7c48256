import { tableScores, type Scores } from '../../../shared/tournament/standings.ts'
import type { JudgedEntry, RoundResult } from '../../../shared/verdicts/verdict.ts'
import { hasTable, revealedOpenTables, roundsOf, tablesOf } from '../../ledger/queries/play.ts'
import type { MovedPoints, Row } from '../../ledger/rows.ts'
import { bearsOnVerdicts, changes, type Touch } from '../../ledger/touch.ts'
import { withPlayersReplaced } from '../players/replace.ts'
import { hasDoubts, weighTable, mayReach, subjectsNow } from './judging.ts'
import { isOutOfDate } from './out-of-date.ts'
import { readingKey } from './reading-task.ts'
import type { Referee } from './referee.ts'
import { setJob } from './set-job.ts'
import { hasDoubtfulDice, hasPendingSheets, loadTable, playersAt } from './table-record.ts'
import { followTeams } from './teams-elsewhere.ts'
import { problemOf } from './trouble.ts'

export interface Movement extends MovedPoints {
  /** The table was closed, and still is. */
  isCorrection: boolean
}

/** The part of a result that the standings need, which is stored beside it. */
export const summaryOf = (result: RoundResult | null): Pick<Row<'tables'>, 'scores' | 'teams'> => ({
  scores: result && tableScores(result.players),
  teams: result?.teams ?? null,
})

/** A photo whose reading is out of date is read again, and no sheet counts for someone who is not at its table. */
function followSheets(referee: Referee, tableId: number, putBack: Touch[]): void {
  const record = loadTable(referee, tableId)
  const key = readingKey(record)
  const playerIds = playersAt(record).map(({ id }) => id)
  for (const sheet of record.sheets) {
    const { id, playerId } = sheet
    if (playerId !== null && !playerIds.includes(playerId))
      referee.store.update('sheets', id, { playerId: null })
    if (isOutOfDate(referee, sheet, key, putBack)) setJob(referee, { sheetId: id }, 'waiting')
  }
}

function movements(tableId: number, from: Scores, to: Scores, isCorrection: boolean): Movement[] {
  return Object.keys({ ...from, ...to })
    .map(Number)
    .map((playerId) => ({
      tableId,
      playerId,
      isCorrection,
      points: (to[playerId] ?? 0) - (from[playerId] ?? 0),
    }))
    .filter(({ points }) => points !== 0)
}

/** Stores a closed table's verdicts, or an open one's scores once they are on show. */
function storeResult(referee: Referee, tableId: number): Movement[] {
  const record = loadTable(referee, tableId)
  const { closedAt, reveal, scores: scoresBefore, tally: tallyBefore } = record.table
  const result = closedAt === null ? null : weighTable(referee, tableId).result
  const summary = summaryOf(result)
  let tally: Scores | null = null
  if (!result && reveal !== 'waiting')
    problemOf(() => (tally = tableScores(weighTable(referee, tableId).result.players)))
  referee.store.update('tables', tableId, {
    ...{ result, tally, ...summary },
    provisional:
      result !== null && (result.provisional || hasPendingSheets(record) || hasDoubtfulDice(record)),
  })
  if (scoresBefore || summary.scores)
    return movements(
      tableId,
      scoresBefore ?? {},
      summary.scores ?? {},
      Boolean(scoresBefore && summary.scores),
    )
  return tallyBefore && tally ? movements(tableId, tallyBefore, tally, false) : []
}

/** The closed tables at which these rulings can make a difference. */
function ruledTables(referee: Referee, rulings: Row<'rulings'>[]): number[] {
  const tournamentId = rulings[0]?.tournamentId
  if (tournamentId === undefined) return []
  return roundsOf(referee.store, tournamentId).flatMap((round) => {
    const reaching = rulings.filter((ruling) => mayReach(ruling, round.id))
    if (reaching.length === 0) return []
    const subjects = new Set(reaching.map(({ subject }) => subject))
    // A ruling on a sum also covers its other ways of being written, and a doubtful entry may be any word.
    const isOwnRound = reaching.some(({ roundId }) => roundId === round.id)
    const isCovered = ({ subject, ruled, verdict, unchecked }: JudgedEntry): boolean =>
      subjects.has(subject) || unchecked || verdict === 'unsure' || (isOwnRound && ruled !== undefined)
    return round.tables
      .filter(({ id }) =>
        loadTable(referee, id).table.result?.players.some(({ entries }) => entries.some(isCovered)),
      )
      .map(({ id }) => id)
  })
}

/** By table, the players who took another's place there. */
function replacementsIn(touches: Touch[]): Map<number, Map<number, number>> {
  const replaced = touches.filter((touch) => touch.table === 'seats' && changes(touch, 'playerId'))
  return new Map(
    [...Map.groupBy(replaced, ({ home }) => home.tables!)].map(([tableId, own]) => {
      const seats = [...Map.groupBy(own, ({ id }) => id).values()]
      return [
        tableId,
        new Map(seats.map((seat) => [Number(seat[0]!.row.playerId), Number(seat.at(-1)!.row.playerId)])),
      ]
    }),
  )
}

/** Brings all that follows from some writes up to date, and says which points that moved. Only `write` calls it. */
export function followUp(referee: Referee, touches: Touch[]): Movement[] {
  const { store } = referee
  // A tournament that has just come into the ledger keeps the verdicts that it came with.
  const arrived = new Set(
    touches.flatMap(({ table, id, only }) => (table === 'tournaments' && !only ? id : [])),
  )
  const telling = touches.filter(
    (touch) => bearsOnVerdicts(touch) && !arrived.has(touch.home.tournaments ?? 0),
  )
  const kinds = new Set(telling.map(({ table }) => table))
  const reached = new Set(
    telling.flatMap(({ table, id, home }) =>
      table === 'rounds' ? tablesOf(store, id).map((each) => each.id) : (home.tables ?? []),
    ),
  )
  // The same verdicts under another id, since telling two players apart must change no result.
  for (const [tableId, replacements] of replacementsIn(touches)) {
    const { result, scores, tally } = loadTable(referee, tableId).table
    store.update('tables', tableId, withPlayersReplaced({ result, scores, tally }, replacements))
    reached.delete(tableId)
  }

  const start = store.touched.length
  const standing = [...reached].filter((tableId) => hasTable(store, tableId))
  const putBack = telling.filter(({ isPutBack }) => isPutBack)
  for (const tableId of standing) followSheets(referee, tableId, putBack)
  const ruledIn = new Set(telling.flatMap(({ table, home }) => (table === 'rulings' ? home.rounds! : [])))
  for (const tableId of new Set([
    ...standing,
    ...[...ruledIn].flatMap((id) => tablesOf(store, id).map((each) => each.id)),
  ]))
    for (const [id, subject] of subjectsNow(referee, tableId)) store.update('rulings', id, { subject })
  const rulings = [...telling, ...store.touched.slice(start)]
    .filter(({ table }) => table === 'rulings')
    .map(({ row }) => row as unknown as Row<'rulings'>)
  // A teammate's find at another table can give a doubt a stake, or take it away.
  const restaked = [...new Set(telling.flatMap(({ home }) => home.rounds ?? []))]
    .flatMap((roundId) => followTeams(referee, roundId))
    .filter(({ table }) => !table.result || hasDoubts(table.result))
  const mayMoveTally =
    rulings.length > 0 || kinds.has('houseWords') || touches.some((touch) => changes(touch, 'reveal'))
  return [
    ...new Set([
      ...reached,
      ...restaked.map(({ table }) => table.id),
      ...ruledTables(referee, rulings),
      ...(mayMoveTally ? revealedOpenTables(store) : []),
    ]),
  ]
    .filter((tableId) => hasTable(store, tableId))
    .flatMap((tableId) => storeResult(referee, tableId))
}
