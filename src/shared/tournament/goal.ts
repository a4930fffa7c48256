import { z } from 'zod'
import { plural } from '../wording.ts'

export const goalSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('rounds'), rounds: z.number().int().min(1).max(999) }),
  z.strictObject({ kind: z.literal('race'), target: z.number().int().min(1).max(99_999) }),
])
export type Goal = z.infer<typeof goalSchema>

export function describeGoal(goal: Goal): string {
  if (goal.kind === 'race') return `Race to ${goal.target}`
  return plural(goal.rounds, 'One round', `${goal.rounds} rounds`)
}
