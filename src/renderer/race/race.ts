import type { TournamentView } from '../../main/referee/tournament/tournament-view.ts'
import { message, type Message } from '../../shared/messages/message.ts'
import { describeGoal, type Goal } from '../../shared/tournament/goal.ts'
import type { Standing, Standings } from '../../shared/tournament/standings.ts'
import { dressPlayers } from '../common/players.ts'
import type { Player } from '../common/players.ts'
import { say, t } from '../common/words.ts'

type Race = Pick<TournamentView, 'goal' | 'arrangement' | 'standings' | 'teams'>

/** Rounds have been scored, and this player was in none of them. They have no total and no rank. */
export const hasMissedAll = ({ rows }: Standings, { points }: Standing): boolean =>
  points.every((each) => each === null) && rows.some((row) => row.points.some((each) => each !== null))

/** The teams as runners in a race of their own, so that lanes and tables draw them as they draw players. */
export function teamRace({ teams, standings }: Race): {
  standings: Standings
  players: Player[]
  wrapsNames: true
} {
  const names = teams.map(({ name }) => name).sort()
  return {
    standings: { ...standings, rows: teams.map((team) => ({ ...team, playerId: names.indexOf(team.name) })) },
    players: dressPlayers(names.map((name, id) => ({ id, name }))),
    wrapsNames: true,
  }
}

function goalByPlaces(goal: Goal): Message {
  return goal.kind === 'race'
    ? message('race.raceToPlacePoints', { count: goal.target })
    : message('race.byPlaces', { goal: describeGoal(goal) })
}

export function describeRace({ goal, arrangement: { ranking, finalists } }: Race): string {
  const race = ranking === 'places' ? goalByPlaces(goal) : describeGoal(goal)
  return finalists ? t('race.thenFinal', { race }) : say(race)
}

/** It has no score, since the lanes under it have them all. */
export function describeWin({ standings: { rows, reachedAfter }, teams }: Race): string {
  const win =
    rows[0]?.final === undefined
      ? t('race.decidedInRounds', { count: reachedAfter ?? 0 })
      : t('race.decidedInFinal')
  const names = teams.filter(({ rank }) => rank === 1).map(({ name }) => name)
  return names.length > 0 ? t('race.winAndBestTeam', { win, count: names.length, names }) : win
}
