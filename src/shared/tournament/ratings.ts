import { sum } from '../numbers.ts'
import { isContest, type Scores } from './standings.ts'

const firstRating = 1000
/** Someone rated this much higher is expected to finish ahead ten times as often as behind. */
const tenfold = 400
/** The most that one table can move a rating, whatever its size. */
const mostAtStake = 48

/**
 * Elo ratings by player id. Each table is one game, in the order of play, in which everyone meets everyone else.
 * So each player beaten adds to a rating, and finishing ahead never rates lower, however ties fall.
 */
export function computeRatings(tables: readonly Scores[]): Map<number, number> {
  const ratings = new Map<number, number>()
  for (const scores of tables.filter(isContest)) {
    const players = Object.entries(scores).map(([id, score]) => ({
      id: Number(id),
      score,
      rating: ratings.get(Number(id)) ?? firstRating,
    }))
    for (const { id, score, rating } of players) {
      // Against themselves, a player draws as expected.
      const surprises = players.map(
        (other) =>
          (1 + Math.sign(score - other.score)) / 2 - 1 / (1 + 10 ** ((other.rating - rating) / tenfold)),
      )
      ratings.set(id, rating + (mostAtStake * sum(surprises)) / (players.length - 1))
    }
  }
  return new Map([...ratings].map(([id, rating]) => [id, Math.round(rating)]))
}
