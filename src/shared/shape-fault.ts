import type { z } from 'zod'
import { message, type Fact, type Message } from './messages/message.ts'

const kinds = {
  int: 'rules.notWhole',
  number: 'rules.notNumber',
  string: 'rules.notText',
  boolean: 'rules.notBoolean',
  array: 'rules.notList',
  object: 'rules.notObject',
} as const

function tooSmall(subject: Fact, origin: string, limit: number): Message {
  if (origin !== 'string' && origin !== 'array') return message('rules.tooSmall', { subject, limit })
  if (limit === 1) return message('rules.isEmpty', { subject })
  return message(origin === 'string' ? 'rules.tooFewCharacters' : 'rules.tooFewItems', { subject, limit })
}

function tooBig(subject: Fact, origin: string, limit: number): Message {
  if (origin === 'string') return message('rules.tooManyCharacters', { subject, limit })
  return message(origin === 'array' ? 'rules.tooManyItems' : 'rules.tooBig', { subject, limit })
}

/** What a value of the wrong shape should have been, without a full stop. Parse with `reportInput`. */
export function shapeProblem(subject: Fact, issue: z.core.$ZodRawIssue | z.core.$ZodIssue): Message {
  switch (issue.code) {
    case 'too_small':
      return tooSmall(subject, issue.origin, Number(issue.minimum) + Number(issue.inclusive === false))
    case 'too_big':
      return tooBig(subject, issue.origin, Number(issue.maximum))
    case 'invalid_type':
      if (issue.input === undefined) return message('rules.isMissing', { subject })
      return message(kinds[issue.expected as keyof typeof kinds] ?? 'rules.wrongKind', { subject })
    case 'invalid_value':
      return message('rules.notAChoice', { subject, choices: issue.values.map(String) })
    case 'unrecognized_keys':
      return message('rules.strayKey', { subject, key: issue.keys[0]! })
    default:
      return message('rules.unknownForm', { subject })
  }
}
