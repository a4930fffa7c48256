import { zValidator } from '@hono/zod-validator'
import type { Context, ValidationTargets } from 'hono'
import { z } from 'zod'
import { InputError } from '../../shared/input-error.ts'
import { shapeFault } from '../../shared/shape-fault.ts'

export const id = z.coerce.number().int().positive()

/** What a person calls the fields that they fill in. */
const fieldNames: Record<string, string> = {
  target: 'The points to win',
  rounds: 'The number of rounds',
  seconds: 'The seconds for a round',
  minLength: 'The letters in the shortest word',
  invalidPoints: 'The points for an invalid word',
  correctPoints: 'The points for a correct sum',
  wrongPoints: 'The points for a wrong sum',
  mostPoints: 'The bonus for most',
  players: 'The list of players',
  referee: 'The referee’s name',
  label: 'The name',
  rows: 'Each digit of a row',
}

/** For the faults that a schema has no words of its own for. */
function describeFault(issue: z.core.$ZodRawIssue): string {
  const field = issue.path?.findLast((step) => typeof step === 'string')
  const plainly = field && `The ${field.replace(/Id$/, '').replace(/[A-Z]/g, ' $&').toLowerCase()}`
  return `${fieldNames[field ?? ''] ?? plainly ?? 'What was sent'} ${shapeFault(issue)}.`
}

/** Checks a part of the request. A failure is bad input like any other, and a schema's own message must be a whole sentence. */
export const input = <Target extends keyof ValidationTargets, Schema extends z.ZodType>(
  target: Target,
  schema: Schema,
) =>
  zValidator(target, schema, (outcome) => {
    if (outcome.success) return
    throw new InputError(schema.safeParse(outcome.data, { error: describeFault }).error?.issues[0]?.message)
  })

export function idOf(context: Context, name = 'id'): number {
  const parsed = id.safeParse(context.req.param(name))
  if (!parsed.success) throw new InputError('That address names nothing in the ledger.')
  return parsed.data
}

const tooLarge = (limit: number, what: string): InputError =>
  new InputError(`This ${what} is over the limit of ${Math.round(limit / 2 ** 20)} MB.`)

/** Refuses a body by the length that it declares. */
export function checkLength(request: Request, limit: number, what: string): void {
  if (Number(request.headers.get('content-length')) > limit) throw tooLarge(limit, what)
}

/** Reads a request's body, giving up as soon as it is too large. */
export async function readBody(
  request: Request,
  limit: number,
  what: string,
): Promise<Uint8Array<ArrayBuffer>> {
  checkLength(request, limit, what)
  const chunks: Uint8Array[] = []
  let size = 0
  const reader = request.body?.getReader()
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    size += part.value.length
    if (size > limit) throw tooLarge(limit, what)
    chunks.push(part.value)
  }
  return Buffer.concat(chunks)
}

/** Answers a command that has nothing to say. Windows learn what changed from the event stream. */
export async function done(context: Context, work: Promise<void> | void) {
  await work
  return context.json({})
}
