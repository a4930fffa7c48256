import { z } from 'zod'
import { families } from '../../shared/games/names.ts'
import { faultIs } from '../../shared/messages/schema-fault.ts'
import { id } from './input.ts'

const day = z
  .string()
  .refine((text) => z.iso.date().safeParse(text).success, faultIs('requests.notADay'))
  .optional()

/** One game, between two days. */
export const span = z.object({ family: z.enum(families), from: day, to: day })

export const classSpan = span.extend({ groupId: id.optional(), roundId: id.optional() })
