import { z } from 'zod'
import { limits } from '../../limits.ts'
import { coded, idFact, textFact, type Wording } from '../../verdicts/facts.ts'
import { capitalised } from '../../wording.ts'
import { dicePlaceSchema, faultSchema, sayFault, sayPlace, sayStatement, statementSchema } from './faults.ts'

/** Each is given the characters at fault. */
const parseProblems = {
  empty: () => 'nothing is written',
  'too-long': () => `it is longer than ${limits.entryLength} characters`,
  'unknown-sign': (at) => `“${at}” is neither a number nor a sign`,
  'unmatched-bracket': (at) => `the bracket “${at}” has no partner`,
  'missing-number': (at) => `a number is missing beside “${at}”`,
  'missing-sign': (at) => `a sign is missing in “${at}”`,
  'no-operation': (at) => `“${at}” stands alone, with nothing to work out`,
} satisfies Record<string, (at: string) => string>
export type ParseProblem = keyof typeof parseProblems

const statement = statementSchema
const flag = z.boolean().optional()

export const foggleReasonSchema = z.discriminatedUnion('code', [
  coded('unreadable', { problem: z.enum(Object.keys(parseProblems) as ParseProblem[]), at: textFact }),
  coded('wrong-calculation', {
    arithmetic: faultSchema.optional(),
    /** Its value from left to right, where that is another. */
    leftToRight: textFact.optional(),
    dice: faultSchema.optional(),
    bracketed: textFact.optional(),
    bracketsAccepted: flag,
  }),
  coded('correct-calculation', {
    statement,
    place: dicePlaceSchema.optional(),
    bracketsAccepted: flag,
    closest: flag,
  }),
  coded('zero-factor', { statement }),
  coded('line-used', { statement, entry: idFact }),
  coded('outside-row', { statement, direction: z.enum(['up', 'down']), first: z.int() }),
  coded('row-broken', { statement, gap: z.int() }),
  coded('not-closest', { statement, closest: textFact }),
  coded('same-mistake', { entry: idFact }),
  coded('same-text', { entry: idFact }),
  coded('same-digits', { entry: idFact }),
  coded('same-solution', { entry: idFact }),
  coded('already-made', { value: textFact, entry: idFact }),
])
export type FoggleReason = z.infer<typeof foggleReasonSchema>

const sentences = (...all: (string | false | undefined)[]): string => all.filter(Boolean).join('. ')
const accepted = 'The game master accepts the left-out brackets'

export const foggleWording: Wording<FoggleReason> = {
  unreadable: ({ problem, at }) => `It cannot be read as a calculation: ${parseProblems[problem](at)}`,
  'wrong-calculation': ({ arithmetic, leftToRight, dice, bracketed, bracketsAccepted }) => {
    const aside = leftToRight ? ` (from left to right it is ${leftToRight})` : ''
    const faults = [arithmetic && sayFault(arithmetic) + aside, dice && sayFault(dice)]
    return sentences(
      bracketsAccepted && accepted,
      capitalised(faults.filter(Boolean).join('; also, ')),
      bracketed && `It would work with brackets: ${bracketed}`,
    )
  },
  'correct-calculation': ({ statement, place, bracketsAccepted, closest }) =>
    sentences(
      sayStatement(statement) + (place ? `, with dice from ${sayPlace(place).from}` : ''),
      bracketsAccepted && accepted,
      closest && 'Nobody reached 0, and nobody came closer',
    ),
  'zero-factor': ({ statement }) =>
    `${sayStatement(statement)}, but multiplying by 0 or dividing 0 earns nothing`,
  'line-used': ({ statement, entry }, names) =>
    `${sayStatement(statement)}, but its line is already used by ${names.entry(entry)}`,
  'outside-row': ({ statement, direction, first }) =>
    `${sayStatement(statement)}, but the row counts ${direction === 'up' ? 'up' : 'down to 0'} in whole numbers from ${first}`,
  'row-broken': ({ statement, gap }) =>
    `${sayStatement(statement)}, but the row stops because ${gap} is missing`,
  'not-closest': ({ statement, closest }) =>
    `${sayStatement(statement)}, but ${closest === '0' ? '0 was reached' : `the closest is only ${closest} away from 0`}`,
  'same-mistake': ({ entry }, names) =>
    `The same mistake as ${names.entry(entry)}, so it is not counted again`,
  'same-text': ({ entry }, names) => `Already written: ${names.entry(entry)}`,
  'same-digits': ({ entry }, names) =>
    `The same digits as ${names.entry(entry)}, and each set of digits counts once`,
  'same-solution': ({ entry }, names) => `The same solution as ${names.entry(entry)}, written another way`,
  'already-made': ({ value, entry }, names) =>
    `${value} is already made by ${names.entry(entry)}, and counts once`,
}
