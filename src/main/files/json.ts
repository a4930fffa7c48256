import type { z } from 'zod'
import { InputError } from '../../shared/input-error.ts'
import { shapeFault } from '../../shared/shape-fault.ts'

function syntaxFault(text: string, { message }: Error): string {
  if (text.trim() === '') return 'it is empty'
  const hint = /[“”]\s*:/.test(text) ? ' (its quotes are curly, and must be straight)' : ''
  return `it is not valid JSON${hint}: ${message.replace(/ in JSON at position \d+/, '').replace(/\s+/g, ' ')}`
}

function placeOf(path: readonly PropertyKey[]): string {
  const steps = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${String(step)}`))
  return `"${steps.join('').replace(/^\./, '')}"`
}

function describe(issue: z.core.$ZodIssue): string {
  const isTop = issue.path.length === 0
  if (issue.code === 'unrecognized_keys')
    return `unknown key "${issue.keys[0]}"${isTop ? '' : ` in ${placeOf(issue.path)}`}`
  if (isTop) return 'it must hold one JSON object'
  if (issue.input === undefined) return `${placeOf(issue.path)} is missing`
  if (issue.code === 'invalid_value')
    return `${placeOf(issue.path)} is ${JSON.stringify(issue.input).slice(0, 40)}, but must be one of ${issue.values.join(', ')}`
  return `${placeOf(issue.path)}: ${issue.message}`
}

/** Checks a value, and names its first fault in one line. */
export function checkShape<T>(value: unknown, schema: z.ZodType<T>): T {
  const result = schema.safeParse(value, { reportInput: true, error: (issue) => `it ${shapeFault(issue)}` })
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
