import { zValidator } from '@hono/zod-validator'
import type { Context, ValidationTargets } from 'hono'
import { z } from 'zod'
import { InputError } from '../../shared/input-error.ts'
import { message, type Message, type PlainCode } from '../../shared/messages/message.ts'
import { ownFaultIn } from '../../shared/messages/schema-fault.ts'
import { shapeProblem } from '../../shared/shape-fault.ts'

export const id = z.coerce.number().int().positive()

/** What a person calls the fields that they fill in. */
const fieldNames: Record<string, PlainCode> = {
  target: 'requests.target',
  rounds: 'requests.rounds',
  seconds: 'requests.seconds',
  minLength: 'requests.minLength',
  invalidPoints: 'requests.invalidPoints',
  uniqueBonus: 'requests.uniqueBonus',
  targetWords: 'requests.targetWords',
  targetBonus: 'requests.targetBonus',
  correctPoints: 'requests.correctPoints',
  wrongPoints: 'requests.wrongPoints',
  mostPoints: 'requests.mostPoints',
  players: 'requests.players',
  referee: 'requests.referee',
  name: 'requests.name',
  label: 'requests.name',
  note: 'requests.note',
  text: 'requests.text',
  word: 'requests.word',
  key: 'requests.key',
  rows: 'requests.rows',
  tableSize: 'requests.tableSize',
  solutions: 'prepare.solutionsField',
  spares: 'prepare.sparesField',
  finalists: 'requests.finalists',
}

function describeFault(issue: z.core.$ZodIssue): Message {
  const field = issue.path.findLast((step) => typeof step === 'string') ?? ''
  const known = Object.hasOwn(fieldNames, field) && message(fieldNames[field]!)
  const subject = known || (field ? `“${field.slice(0, 40)}”` : message('requests.whatWasSent'))
  return ownFaultIn(issue) ?? message('requests.fault', { problem: shapeProblem(subject, issue) })
}

/** Checks a part of the request. A failure is bad input like any other. */
export const input = <Target extends keyof ValidationTargets, Schema extends z.ZodType>(
  target: Target,
  schema: Schema,
) =>
  zValidator(target, schema, (outcome) => {
    if (outcome.success) return
    throw new InputError(
      describeFault(schema.safeParse(outcome.data, { reportInput: true }).error!.issues[0]!),
    )
  })

export function idOf(context: Context, name = 'id'): number {
  const parsed = id.safeParse(context.req.param(name))
  if (!parsed.success) throw new InputError(message('requests.unknownAddress'))
  return parsed.data
}

const tooLargeCodes = {
  file: 'requests.fileTooLarge',
  photo: 'requests.photoTooLarge',
  list: 'requests.listTooLarge',
  'word-list': 'requests.wordListTooLarge',
  roster: 'requests.rosterTooLarge',
  model: 'requests.modelTooLarge',
} as const
type BodyKind = keyof typeof tooLargeCodes

const tooLarge = (limit: number, what: BodyKind): InputError =>
  new InputError(message(tooLargeCodes[what], { megabytes: Math.round(limit / 2 ** 20) }))

/** Refuses a body by the length that it declares. */
export function checkLength(request: Request, limit: number, what: BodyKind): void {
  if (Number(request.headers.get('content-length')) > limit) throw tooLarge(limit, what)
}

/** Reads a request's body, giving up as soon as it is too large. */
export async function readBody(
  request: Request,
  limit: number,
  what: BodyKind,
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
