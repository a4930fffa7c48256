import type { Game } from '../../../shared/games/game.ts'
import { gameOf } from '../../../shared/games/registry.ts'
import type { Message } from '../../../shared/messages/message.ts'
import { roundName } from '../../../shared/tournament/arrangement.ts'
import type { Referee } from '../core/referee.ts'
import type { TournamentView } from '../tournament/tournament-view.ts'
import type { Handset } from './handset.ts'
import type { LatestRound } from './latest-round.ts'
import { viewShots, type ShotView } from './shot-view.ts'

/** What every phone is told. A round is in the standings only once it has been revealed. */
export interface SharedView extends Pick<
  TournamentView,
  'name' | 'family' | 'goal' | 'arrangement' | 'standings' | 'teams'
> {
  players: { id: number; name: string }[]
  isProvisional: boolean
  /** The game has been won, and its last round is closed and revealed. */
  isOver: boolean
  round: number
  roundId: number
  roundName: Message
  /** Sent along, so that the page need not load the games. */
  entry: Game['terms']['entry']
  shots: ShotView[]
}

export function viewShared(referee: Referee, latest: LatestRound, handset: Handset): SharedView {
  const { name, family, goal, arrangement, standings, teams, players, rounds } = latest.tournament
  return {
    ...{ name, family, goal, arrangement, standings, teams },
    players: players.map(({ id, name }) => ({ id, name })),
    isProvisional: rounds.some(({ provisional }) => provisional),
    isOver: latest.isWon && standings.winners.length > 0,
    round: latest.number,
    roundId: latest.tables[0].round.id,
    roundName: roundName(latest.tables[0].round),
    entry: gameOf(family).terms.entry,
    shots: viewShots(referee, latest, handset),
  }
}
