import type { z } from 'zod'

const kinds: Record<string, string> = {
  int: 'a whole number',
  number: 'a number',
  string: 'text',
  boolean: 'true or false',
  array: 'a list',
  object: 'a set of keys and values',
}

function bound(origin: string, side: 'least' | 'most', limit: number | bigint): string {
  const shown = limit.toLocaleString('en')
  const isEmpty = side === 'least' && limit === 1
  if (origin === 'string') return isEmpty ? 'cannot be empty' : `must be ${shown} characters long at ${side}`
  if (origin === 'array') return isEmpty ? 'cannot be empty' : `must have ${shown} items at ${side}`
  return `must be ${shown} at ${side}`
}

/** What a value of the wrong shape should have been, as the rest of a sentence that names it. */
export function shapeFault(issue: z.core.$ZodRawIssue): string {
  switch (issue.code) {
    case 'too_small':
      return bound(
        issue.origin,
        'least',
        issue.inclusive === false ? Number(issue.minimum) + 1 : issue.minimum,
      )
    case 'too_big':
      return bound(issue.origin, 'most', issue.maximum)
    case 'invalid_type':
      return issue.input === undefined
        ? 'is missing'
        : `must be ${kinds[issue.expected] ?? 'of another kind'}`
    case 'invalid_value':
      return `must be one of ${issue.values.join(', ')}`
    case 'unrecognized_keys':
      return `cannot hold “${issue.keys[0]}”`
    default:
      return 'is not in a form that Strikeout knows'
  }
}
