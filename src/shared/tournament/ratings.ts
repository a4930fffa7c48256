import { ordinal, rate, rating, type Rating } from 'openskill'
import { isContest } from './league.ts'
import type { Scores } from './standings.ts'

/** OpenSkill's cautious estimate starts at 0 and moves by fractions, so it is stretched to whole numbers. */
const scale = { target: 1000, alpha: 20 }

/** By player id. Each table is one game, in the order of play, and only its order of finish counts. */
export function computeRatings(tables: readonly Scores[]): Map<number, number> {
  const skills = new Map<number, Rating>()
  for (const scores of tables.filter(isContest)) {
    const ids = Object.keys(scores).map(Number)
    const rated = rate(
      ids.map((id) => [skills.get(id) ?? rating()]),
      { score: Object.values(scores) },
    )
    ids.forEach((id, index) => skills.set(id, rated[index]![0]!))
  }
  return new Map([...skills].map(([id, skill]) => [id, Math.round(ordinal(skill, scale))]))
}
