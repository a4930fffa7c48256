import { z } from 'zod'
import { limits } from '../../limits.ts'
import { coded, idFact, inTurn, textFact, type Wording } from '../../verdicts/facts.ts'
import {
  dicePlaceSchema,
  faultSchema,
  sayFault,
  sayStatement,
  sayWithPlace,
  statementSchema,
} from './faults.ts'
import { message, type Message } from '../../messages/message.ts'

/** Each is given the characters at fault. */
const parseProblems = {
  empty: () => message('foggle.nothingWritten'),
  'too-long': () => message('foggle.tooLong', { most: limits.entryLength }),
  'unknown-sign': (at) => message('foggle.unknownSign', { at }),
  'unmatched-bracket': (at) => message('foggle.unmatchedBracket', { at }),
  'missing-number': (at) => message('foggle.missingNumber', { at }),
  'missing-sign': (at) => message('foggle.missingSign', { at }),
  'no-operation': (at) => message('foggle.noOperation', { at }),
} satisfies Record<string, (at: string) => Message>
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
  coded('maybe-list-mark', {}),
  coded('meant-as', { text: textFact }),
  coded('zero-factor', { statement }),
  coded('barred-sign', { statement, sign: textFact }),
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

const accepted = message('foggle.bracketsAccepted')

export const foggleWording: Wording<FoggleReason> = {
  unreadable: ({ problem, at }) => parseProblems[problem](at),
  'wrong-calculation': ({ arithmetic, leftToRight, dice, bracketed, bracketsAccepted }) => {
    const fault = arithmetic && sayFault(arithmetic)
    return inTurn(
      bracketsAccepted && accepted,
      fault && leftToRight ? message('foggle.withLeftToRight', { fault, value: leftToRight }) : fault,
      dice && sayFault(dice),
      !!bracketed && message('foggle.wouldWorkWithBrackets', { bracketed }),
    )
  },
  'correct-calculation': ({ statement, place, bracketsAccepted, closest }) =>
    inTurn(
      place ? sayWithPlace(sayStatement(statement), place) : sayStatement(statement),
      bracketsAccepted && accepted,
      closest && message('foggle.nobodyCloser'),
    ),
  'maybe-list-mark': () => message('foggle.maybeListMark'),
  'meant-as': ({ text }) => message('foggle.meantAs', { text }),
  'zero-factor': ({ statement }) => message('foggle.zeroFactor', { statement: sayStatement(statement) }),
  'barred-sign': ({ statement, sign }) =>
    message('foggle.barredSign', { statement: sayStatement(statement), sign }),
  'line-used': ({ statement, entry }, names) =>
    message('foggle.lineUsed', { statement: sayStatement(statement), entry: names.entry(entry) }),
  'outside-row': ({ statement, direction, first }) =>
    message(direction === 'up' ? 'foggle.outsideRowUp' : 'foggle.outsideRowDown', {
      statement: sayStatement(statement),
      first,
    }),
  'row-broken': ({ statement, gap }) =>
    message('foggle.rowBroken', { statement: sayStatement(statement), gap }),
  'not-closest': ({ statement, closest }) =>
    closest === '0'
      ? message('foggle.zeroWasReached', { statement: sayStatement(statement) })
      : message('foggle.notClosest', { statement: sayStatement(statement), closest }),
  'same-mistake': ({ entry }, names) => message('foggle.sameMistake', { entry: names.entry(entry) }),
  'same-text': ({ entry }, names) => message('foggle.sameText', { entry: names.entry(entry) }),
  'same-digits': ({ entry }, names) => message('foggle.sameDigits', { entry: names.entry(entry) }),
  'same-solution': ({ entry }, names) => message('foggle.sameSolution', { entry: names.entry(entry) }),
  'already-made': ({ value, entry }, names) =>
    message('foggle.alreadyMade', { value, entry: names.entry(entry) }),
}
