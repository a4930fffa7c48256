import { z } from 'zod'
import { message, type Message } from '../messages/message.ts'

export const goalSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('rounds'), rounds: z.number().int().min(1).max(999) }),
  z.strictObject({ kind: z.literal('race'), target: z.number().int().min(1).max(99_999) }),
])
export type Goal = z.infer<typeof goalSchema>

export const describeGoal = (goal: Goal): Message =>
  goal.kind === 'race'
    ? message('tournament.race', { target: goal.target })
    : message('tournament.rounds', { count: goal.rounds })
