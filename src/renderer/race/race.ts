import type { TournamentView } from '../../main/referee/tournament/tournament-view.ts'
import { describeGoal } from '../../shared/tournament/goal.ts'
import type { Standings } from '../../shared/tournament/standings.ts'
import { counted, listOf, plural } from '../../shared/wording.ts'
import { dressPlayers } from '../common/players.ts'
import type { Player } from '../common/players.ts'
import { say } from '../common/words.ts'

type Race = Pick<TournamentView, 'goal' | 'arrangement' | 'standings' | 'teams'>

/** The teams as runners in a race of their own, so that lanes and tables draw them as they draw players. */
export function teamRace({ teams, standings }: Race): { standings: Standings; players: Player[] } {
  const names = teams.map(({ name }) => name).sort()
  return {
    standings: { ...standings, rows: teams.map((team) => ({ ...team, playerId: names.indexOf(team.name) })) },
    players: dressPlayers(names.map((name, id) => ({ id, name }))),
  }
}

export function describeRace({ goal, arrangement: { ranking, finalists } }: Race): string {
  const byPlaces = goal.kind === 'race' ? ' place points' : ', by places'
  return (
    say(describeGoal(goal)) + (ranking === 'places' ? byPlaces : '') + (finalists ? ', then a final' : '')
  )
}

export function describeWin({ standings: { rows, reachedAfter }, teams }: Race): string {
  const { final, places, total = 0 } = rows[0] ?? {}
  const score = places ? counted(places.total, 'place point') : counted(total, 'point')
  const win =
    final === undefined
      ? `${score} in ${counted(reachedAfter ?? 0, 'round')}`
      : `${counted(final, 'point')} in the final`
  const best = teams.filter(({ rank }) => rank === 1)
  if (!best[0]) return win
  const names = listOf(best.map(({ name }) => name))
  return `${win}. Best ${plural(best.length, 'team')}: ${names}, with ${counted(best[0].total, 'point')}`
}
