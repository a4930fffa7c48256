import { gameOf } from '../../../shared/games/registry.ts'
import { InputError } from '../../../shared/input-error.ts'
import { explain } from '../../../shared/verdicts/reason.ts'
import { namesOf } from '../../../shared/verdicts/verdict.ts'
import type {
  ReportEntry,
  ReportRound,
  ReportRuling,
  ReportTournament,
  RuledRound,
} from '../../reports/data.ts'
import { covers, isSameDecision, readySetup, resultOf } from '../core/judging.ts'
import type { Referee } from '../core/referee.ts'
import { entriesOf, loadTable, loadTables, type TableRecord } from '../core/table-record.ts'
import { effectsAt } from '../rulings/effects.ts'
import { viewTournament } from '../tournament/tournament-view.ts'

function sourcesOf(
  referee: Referee,
  { sheets }: TableRecord,
): Map<number, Pick<ReportEntry, 'source' | 'ink'>> {
  return new Map(
    sheets.flatMap(({ id: sheetId, photo }) =>
      photo === null
        ? []
        : entriesOf(referee, sheetId).map(({ id, reading }) => [
            id,
            { source: 'photo', ink: reading ? { photo: photo.hash, box: reading.box } : undefined },
          ]),
    ),
  )
}

function gatherTable(referee: Referee, record: TableRecord, decidedAfter: number | null): ReportRound {
  const { store } = referee
  const { number, rules, dictionaryId, masterId } = record.round
  const { id, closedAt, provisional } = record.table
  if (closedAt === null) throw new InputError(`Round ${number} is still open. Close it first.`)
  const sources = sourcesOf(referee, record)
  const { players } = resultOf(referee, record)
  const names = namesOf(players)
  return {
    ...{ id, number, closedAt, rules, provisional },
    setup: record.table.setup ?? readySetup(record),
    dictionary: dictionaryId === null ? null : store.get('dictionaries', dictionaryId),
    master: masterId === null ? record.tournament.referee : store.get('players', masterId).name,
    counts: number <= (decidedAfter ?? Infinity),
    players: players.map((player) => {
      const entries = player.entries.map((entry): ReportEntry => ({
        ...entry,
        explanation: explain(entry.reason, names),
        source: 'typed',
        ...sources.get(entry.id),
      }))
      const seat = record.seats.find(({ playerId }) => playerId === player.id)?.options ?? {}
      return { ...player, seat, entries }
    }),
  }
}

/** The standings, with every closed round or with just the one given. */
export function gatherTournament(
  referee: Referee,
  tournamentId: number,
  onlyRoundId?: number,
): ReportTournament {
  const { uuid, name, family, goal, startedAt, players, rounds, standings } = viewTournament(
    referee,
    tournamentId,
  )
  const { decidedAfter, winners } = standings
  const closed = rounds.filter(({ closedAt }) => closedAt !== null)
  if (closed.length === 0 && onlyRoundId === undefined)
    throw new InputError('No round is closed yet, so there is nothing to report.')
  const roundIds = onlyRoundId === undefined ? closed.map(({ id }) => id) : [onlyRoundId]
  return {
    ...{ uuid, name, family, goal, startedAt, decidedAfter },
    standings: standings.rows.map((row) => {
      const seat = players.findIndex(({ id }) => id === row.playerId)
      return { ...row, seat, name: players[seat]?.name ?? '', won: winners.includes(row.playerId) }
    }),
    provisional: closed.slice(0, decidedAfter ?? undefined).some(({ provisional }) => provisional),
    rounds: roundIds
      .flatMap((id) => loadTables(referee, id))
      .map((record) => gatherTable(referee, record, decidedAfter)),
    openRounds: rounds.filter(({ closedAt }) => closedAt === null).map(({ number }) => number),
  }
}

/** Adds the rulings that bear on a round, among them the house words that came from other tournaments. */
export function withRulings(referee: Referee, round: ReportRound): RuledRound {
  const record = loadTable(referee, round.id)
  const written = new Set(round.players.flatMap(({ entries }) => entries.map(({ subject }) => subject)))
  const made = referee.store.all('rulings', { tournamentId: record.tournament.id })
  const own = made.filter(
    (ruling) =>
      ruling.roundId === record.round.id || (covers(ruling, record.round.id) && written.has(ruling.subject)),
  )
  const house = (gameOf(round.setup).usesDictionary ? (record.table.houseWords ?? []) : [])
    .filter((word) => written.has(word.subject) && !own.some((ruling) => isSameDecision(ruling, word)))
    .map((word) => ({ ...word, text: word.subject, scope: 'house' as const, note: '' }))

  const effectsOf = effectsAt(referee, record)
  const rulings = [...house, ...own].map((ruling): ReportRuling => {
    const { subject, text, decision, scope, note, madeAt } = ruling
    return { subject, text, decision, scope, note, madeAt, effects: effectsOf(ruling) }
  })
  return { ...round, rulings: rulings.sort((a, b) => a.madeAt - b.madeAt) }
}
