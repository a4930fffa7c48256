import type { z } from 'zod'
import { message, type Message, type PlainCode } from './message.ts'

/** For a schema's `refine`, which can only hold a sentence: what is wrong, as data. */
export const faultIs = (code: PlainCode) => ({ params: { problem: message(code) } })

export const ownFaultIn = (issue: z.core.$ZodIssue): Message | undefined =>
  issue.code === 'custom' ? (issue.params?.problem as Message | undefined) : undefined
