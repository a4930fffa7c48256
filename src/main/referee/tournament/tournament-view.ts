import type { Message } from '../../../shared/messages/message.ts'
import type { Standings } from '../../../shared/tournament/standings.ts'
import { nextMaster } from '../../../shared/tournament/rotation.ts'
import { computeStandings, roundCounts } from '../../../shared/tournament/standings.ts'
import type { TeamStanding } from '../../../shared/tournament/teams.ts'
import { computeTeamStandings } from '../../../shared/tournament/teams.ts'
import { titleOf } from '../../dictionary/built-in.ts'
import type { RoundSummary } from '../../ledger/queries/play.ts'
import { roundsOf, teamTablesOf } from '../../ledger/queries/play.ts'
import type { Row } from '../../ledger/rows.ts'
import type { Referee } from '../core/referee.ts'

export type Handicap = 'minLength' | 'extraSeconds' | 'keepsShared'

export interface EntrantView extends Pick<Row<'entrants'>, 'playing' | 'team' | Handicap> {
  id: number
  name: string
}

export interface TournamentView extends Row<'tournaments'> {
  /** The first round that a change of settings would reach. */
  settingsFrom: number
  dictionary: (Row<'dictionaries'> & { title: Message }) | null
  /** In clockwise order, which also gives each their colour. */
  players: EntrantView[]
  rounds: RoundSummary[]
  standings: Standings
  /** Empty unless players have teams. A final is between players, so it adds nothing here. */
  teams: TeamStanding[]
  nextMasterId: number | null
}

/** Whether the players take turns as game master. A room of tables has its teacher or organiser. */
export const takesTurns = ({ referee, arrangement }: Row<'tournaments'>): boolean =>
  referee === null && arrangement.tableSize === null

export const settingsFrom = (rounds: RoundSummary[]): number =>
  rounds.findLastIndex(({ tables }) => tables.some(({ closedAt }) => closedAt !== null)) + 2

const titled = (kept: Row<'dictionaries'>): TournamentView['dictionary'] => ({
  ...kept,
  title: titleOf(kept.label),
})

export function standingsOf(
  { store }: Referee,
  { id: tournamentId, goal, arrangement }: Row<'tournaments'>,
  rounds = roundsOf(store, tournamentId),
): Standings {
  const playerIds = store.all('entrants', { tournamentId }).map(({ playerId }) => playerId)
  return computeStandings(goal, playerIds, rounds, arrangement)
}

export function viewTournament(
  referee: Referee,
  tournamentId: number,
  rounds = roundsOf(referee.store, tournamentId),
  playedByTeams = teamTablesOf(referee.store, tournamentId),
): TournamentView {
  const { store } = referee
  const tournament = store.get('tournaments', tournamentId)
  const entrants = store.all('entrants', { tournamentId })
  const standings = standingsOf(referee, tournament, rounds)
  const teamTables = Map.groupBy(playedByTeams, ({ roundId }) => roundId)
  return {
    ...tournament,
    settingsFrom: settingsFrom(rounds),
    dictionary:
      tournament.dictionaryId === null ? null : titled(store.get('dictionaries', tournament.dictionaryId)),
    players: entrants.map(({ playerId, playing, minLength, extraSeconds, keepsShared, team }) => ({
      id: playerId,
      name: store.get('players', playerId).name,
      ...{ playing, minLength, extraSeconds, keepsShared, team },
    })),
    rounds,
    standings,
    teams: computeTeamStandings(
      entrants.map(({ playerId, playing, team }) => ({ id: playerId, playing, team: team ?? undefined })),
      rounds.map(({ id, closedAt, isFinal }, index) => ({
        tables: closedAt === null || isFinal ? [] : (teamTables.get(id) ?? []),
        counts: roundCounts(standings, index),
      })),
    ),
    nextMasterId: takesTurns(tournament) ? nextMaster(entrants, rounds.at(-1)?.masterId ?? null) : null,
  }
}
