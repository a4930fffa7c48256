import type { z } from 'zod'
import { InputError } from '../../shared/input-error.ts'
import { shapeProblem } from '../../shared/shape-fault.ts'
import { message, type Message } from '../../shared/messages/message.ts'

function syntaxFault(text: string, error: Error): Message {
  if (text.trim() === '') return message('files.emptyJson')
  const detail = error.message.replace(/ in JSON at position \d+/, '').replace(/\s+/g, ' ')
  return message(/[“”]\s*:/.test(text) ? 'files.curlyJson' : 'files.invalidJson', { detail })
}

function placeOf(path: readonly PropertyKey[]): string {
  const steps = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${String(step)}`))
  return `"${steps.join('').replace(/^\./, '')}"`
}

function describe(issue: z.core.$ZodIssue): Message {
  const isTop = issue.path.length === 0
  const place = placeOf(issue.path)
  if (issue.code === 'unrecognized_keys') {
    const key = issue.keys[0]!
    return isTop ? message('files.unknownKey', { key }) : message('files.unknownKeyIn', { key, place })
  }
  if (isTop) return message('files.notOneObject')
  if (issue.input === undefined) return message('rules.isMissing', { subject: place })
  if (issue.code !== 'invalid_value') return shapeProblem(place, issue)
  return message('files.notAChoice', {
    place,
    value: JSON.stringify(issue.input).slice(0, 40),
    choices: issue.values.map(String),
  })
}

/** Checks a value, and names its first fault in one line. */
export function checkShape<T>(value: unknown, schema: z.ZodType<T>): T {
  const result = schema.safeParse(value, { reportInput: true })
  if (result.success) return result.data
  const { issues } = result.error
  // A misspelt key also leaves the right one missing, and is the more useful to hear of.
  throw new InputError(describe(issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0]!))
}

/** A key whose value is `null` is as good as absent. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text, (_key, value: unknown) => value ?? undefined)
  } catch (cause) {
    throw new InputError(syntaxFault(text, cause as Error), { cause })
  }
}
