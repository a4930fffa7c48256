import { setImmediate as breathe } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import { serialize } from 'node:v8'
import { gameOf } from '../../../shared/games/registry.ts'
import { InputError } from '../../../shared/input-error.ts'
import { message } from '../../../shared/messages/message.ts'
import { roundCounts } from '../../../shared/tournament/standings.ts'
import { explain } from '../../../shared/verdicts/reason.ts'
import { namesOf } from '../../../shared/verdicts/verdict.ts'
import { JobCancelled, type JobOptions } from '../../jobs/run.ts'
import type {
  PackedTournament,
  ReportEntry,
  ReportPlayer,
  ReportRound,
  ReportRuling,
} from '../../reports/data.ts'
import { covers, dictionaryOf, isSameDecision, readySetup, resultOf, rulingsOf } from '../core/judging.ts'
import type { Referee } from '../core/referee.ts'
import { entriesOf, hasHandedIn, loadTable, type TableRecord } from '../core/table-record.ts'
import { problemOf } from '../core/trouble.ts'
import { effectsAt } from '../rulings/effects.ts'
import { viewTournament, type TournamentView } from '../tournament/tournament-view.ts'

export interface Gathering extends JobOptions {
  /** Just this round, and not every closed one. */
  roundId?: number
  /** Working out their effects takes time, so they are left out unless asked for. */
  withRulings?: boolean
}

/** Lets waiting requests through. Gathering reads the ledger, so it runs on their thread, in short stretches. */
async function pause({ signal }: Gathering): Promise<void> {
  await breathe()
  if (signal?.aborted) throw new JobCancelled()
}

async function gatherPlayers(
  referee: Referee,
  record: TableRecord,
  wanted: Gathering,
): Promise<ReportPlayer[]> {
  const { players } = resultOf(referee, record)
  const names = namesOf(players)
  const gathered: ReportPlayer[] = []
  for (const player of players) {
    await pause(wanted)
    const sources = new Map<number, Pick<ReportEntry, 'source' | 'ink'>>()
    for (const { id: sheetId, photo, playerId } of record.sheets) {
      if (!photo || playerId !== player.id) continue
      const file = referee.photos.fileOf(photo.hash)
      for (const { id, reading } of entriesOf(referee, sheetId))
        sources.set(id, { source: 'photo', ink: reading ? { file, box: reading.box } : undefined })
    }
    const entries = player.entries.map((entry): ReportEntry => ({
      ...entry,
      explanation: explain(entry.reason, names),
      source: 'typed',
      ...sources.get(entry.id),
    }))
    const seat = record.seats.find(({ playerId }) => playerId === player.id)?.options ?? {}
    // Verdicts from before absences were stored do not say.
    gathered.push({ ...player, seat, entries, absent: !hasHandedIn(record, player.id) })
  }
  return gathered
}

/** Those that bear on a table, among them the house words that came from other tournaments. */
async function gatherRulings(
  referee: Referee,
  record: TableRecord,
  players: ReportPlayer[],
  isAlone: boolean,
  wanted: Gathering,
): Promise<ReportRuling[]> {
  const { round, table } = record
  const written = new Set(players.flatMap(({ entries }) => entries.map(({ subject }) => subject)))
  const own = referee.store
    .all('rulings', { tournamentId: round.tournamentId })
    .filter((ruling) =>
      written.has(ruling.subject) ? covers(ruling, round.id) : isAlone && ruling.roundId === round.id,
    )
  const house = (gameOf(round).usesDictionary ? (table.houseWords ?? []) : [])
    .filter((word) => written.has(word.subject) && !own.some((ruling) => isSameDecision(ruling, word)))
    .map((word) => ({ ...word, text: word.subject, scope: 'house' as const, note: '' }))
  const all = [...house, ...own].sort((a, b) => a.madeAt - b.madeAt)
  if (all.length === 0) return []

  const effectsOf = effectsAt(referee, record)
  const rulings: ReportRuling[] = []
  for (const ruling of all) {
    await pause(wanted)
    const { subject, text, decision, scope, note, madeAt } = ruling
    rulings.push({ subject, text, decision, scope, note, madeAt, effects: effectsOf(ruling) })
  }
  return rulings
}

function judgedWith(referee: Referee, record: TableRecord): ReportRound['judgedWith'] {
  let dictionaryFile: string | undefined
  const problem = problemOf(() => (dictionaryFile = dictionaryOf(referee, record)?.file))
  return problem ? { problem } : { dictionaryFile, rulings: rulingsOf(referee, record) }
}

async function gatherTable(
  referee: Referee,
  tableId: number,
  view: TournamentView,
  wanted: Gathering,
): Promise<ReportRound> {
  const { store } = referee
  const record = loadTable(referee, tableId)
  const { number, rules, dictionaryId, masterId, isFinal } = record.round
  const { closedAt, provisional } = record.table
  if (closedAt === null) throw new InputError(message('referee.roundStillOpen', { round: number }))
  const isAlone = view.rounds[number - 1]?.tables.length === 1
  const players = await gatherPlayers(referee, record, wanted)
  return {
    ...{ number, closedAt, rules, provisional, isFinal, players },
    teams: (record.table.teams ?? []).map(({ name, score, bonus }) => ({ name, score, bonus })),
    table: isAlone ? null : record.table.number,
    setup: record.table.setup ?? readySetup(record),
    dictionary: dictionaryId === null ? null : store.get('dictionaries', dictionaryId),
    judgedWith: judgedWith(referee, record),
    master: masterId === null ? record.tournament.referee : store.get('players', masterId).name,
    counts: roundCounts(view.standings, number - 1, isFinal),
    rulings: wanted.withRulings ? await gatherRulings(referee, record, players, isAlone, wanted) : [],
  }
}

export const isProvisional = ({ rounds, standings }: TournamentView): boolean =>
  rounds.some(
    ({ closedAt, provisional, isFinal }, index) =>
      closedAt !== null && provisional && roundCounts(standings, index, isFinal),
  )

/** What a report may depend on, short of the verdicts. An open round's timer and sheets are no part of it. */
const settledPart = ({ players, standings, teams }: TournamentView) => ({ players, standings, teams })

/** The standings, with the tables of every closed round or of just the one wanted. */
export async function gatherTournament(
  referee: Referee,
  tournamentId: number,
  wanted: Gathering = {},
): Promise<PackedTournament> {
  const view = viewTournament(referee, tournamentId)
  const { uuid, name, family, goal, arrangement, startedAt, players, standings, teams } = view
  const { decidedAfter, winners } = standings
  const closed = view.rounds.filter(({ closedAt }) => closedAt !== null)
  const chosen = wanted.roundId ? view.rounds.filter(({ id }) => id === wanted.roundId) : closed
  const tables = chosen.flatMap((round) => round.tables)
  const rounds: Uint8Array[] = []
  for (const { id } of tables) {
    const round = await gatherTable(referee, id, view, wanted)
    await pause(wanted)
    rounds.push(serialize(round))
    wanted.onProgress?.(rounds.length / tables.length)
    await pause(wanted)
  }
  // A correction that came in meanwhile would leave the standings at odds with the lists.
  if (!isDeepStrictEqual(settledPart(view), settledPart(viewTournament(referee, tournamentId))))
    return gatherTournament(referee, tournamentId, wanted)
  return {
    ...{ uuid, name, family, goal, arrangement, startedAt, decidedAfter, teams, rounds },
    standings: standings.rows.map((row) => {
      const { name = '', team = null } = players.find(({ id }) => id === row.playerId) ?? {}
      return { ...row, name, team, won: winners.includes(row.playerId) }
    }),
    provisional: isProvisional(view),
    openRounds: view.rounds.filter(({ closedAt }) => closedAt === null).map(({ number }) => number),
  }
}
