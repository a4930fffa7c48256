// What can be wrong with a calculation, as codes with their facts, and the message for each.
import { z } from 'zod'
import { coded, textFact } from '../../verdicts/facts.ts'
import { sides } from '../names.ts'
import { message, type Message } from '../../messages/message.ts'

const count = z.int().min(0)
const digits = z.array(count)

/** A calculation and its true value. */
export const statementSchema = z.object({
  text: textFact,
  value: textFact,
  leftToRight: z.boolean().optional(),
})
export type Statement = z.infer<typeof statementSchema>

export const sayStatement = ({ text, value, leftToRight }: Statement): Message =>
  message(leftToRight ? 'foggle.statementLeftToRight' : 'foggle.statement', { text, value })

/** Where dice that may be used together lie. */
export const dicePlaceSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['row', 'column']), number: count }),
  z.object({ kind: z.enum(['long-diagonal', 'short-diagonal', 'grid', 'spiral', 'own-rows']) }),
  /** `turns` is there only in a lure with quarter turns. */
  z.object({ kind: z.literal('side'), side: z.enum(sides).optional(), digits, turns: count.optional() }),
])
export type DicePlace = z.infer<typeof dicePlaceSchema>

const fromPlace = {
  row: 'foggle.fromRow',
  column: 'foggle.fromColumn',
  'long-diagonal': 'foggle.fromLongDiagonal',
  'short-diagonal': 'foggle.fromShortDiagonal',
  grid: 'foggle.fromGrid',
  spiral: 'foggle.fromSpiral',
  'own-rows': 'foggle.fromOwnRows',
} as const
const fromSide = {
  top: { first: 'foggle.fromTop', turned: 'foggle.fromTopTurned' },
  right: { first: 'foggle.fromRight', turned: 'foggle.fromRightTurned' },
  bottom: { first: 'foggle.fromBottom', turned: 'foggle.fromBottomTurned' },
  left: { first: 'foggle.fromLeft', turned: 'foggle.fromLeftTurned' },
} as const

/** A true statement, with where its dice lie. */
export function sayWithPlace(statement: Message, place: DicePlace): Message {
  if ('number' in place) return message(fromPlace[place.kind], { statement, number: place.number })
  if (place.kind !== 'side') return message(fromPlace[place.kind], { statement })
  const { side, turns } = place
  if (!side) return statement
  return turns
    ? message(fromSide[side].turned, { statement, turns })
    : message(fromSide[side].first, { statement })
}

export const faultSchema = z.discriminatedUnion('code', [
  coded('false-step', { text: textFact, value: textFact, written: textFact }),
  coded('divides-by-zero', { text: textFact }),
  coded('unused-step', { text: textFact }),
  coded('off-target', { statement: statementSchema, targets: z.array(count) }),
  coded('not-a-die', { number: textFact }),
  coded('joined-dice', { number: textFact }),
  coded('leading-zero', { number: textFact }),
  coded('dice-count', { used: count, fewest: count, most: count, leftOut: digits }),
  coded('skips-a-die', { digits }),
  coded('too-few-of-digit', { digit: count, count, place: dicePlaceSchema }),
  coded('not-in-one-line', { digits }),
  coded('not-in-one-row', { digits }),
])
export type CalculationFault = z.infer<typeof faultSchema>

type Fault<Code> = Extract<CalculationFault, { code: Code }>

function sayDiceCount({ used, fewest, most, leftOut }: Fault<'dice-count'>): Message {
  if (leftOut.length > 0)
    return message('foggle.diceLeftOut', { used, fewest, digits: leftOut, count: leftOut.length })
  if (most === fewest + 1) return message('foggle.needsEither', { used, fewest, most })
  return message(fewest === most ? 'foggle.needsExactly' : 'foggle.needsAtLeast', { used, fewest })
}

const numbersFromTwo = [
  'foggle.two',
  'foggle.three',
  'foggle.four',
  'foggle.five',
  'foggle.six',
  'foggle.seven',
  'foggle.eight',
  'foggle.nine',
] as const
const tooFewIn = {
  row: 'foggle.tooFewInRow',
  column: 'foggle.tooFewInColumn',
  'long-diagonal': 'foggle.tooFewInDiagonal',
  'short-diagonal': 'foggle.tooFewInDiagonal',
  grid: 'foggle.tooFewOnGrid',
  spiral: 'foggle.tooFewInSpiral',
  'own-rows': 'foggle.tooFewInOwnRows',
} as const

function sayTooFew({ digit, count, place }: Fault<'too-few-of-digit'>): Message {
  const inWords = numbersFromTwo[count - 2]
  const facts = { digit, count, number: inWords ? message(inWords) : count }
  if (place.kind !== 'side') return message(tooFewIn[place.kind], facts)
  const code = place.turns === undefined ? 'foggle.tooFewOnSide' : 'foggle.tooFewInOwnRow'
  return message(code, { ...facts, faces: place.digits.join(' ') })
}

export function sayFault(fault: CalculationFault): Message {
  switch (fault.code) {
    case 'false-step':
      return message('foggle.falseStep', { text: fault.text, value: fault.value, written: fault.written })
    case 'off-target':
      return message('foggle.offTarget', { statement: sayStatement(fault.statement), targets: fault.targets })
    case 'dice-count':
      return sayDiceCount(fault)
    case 'too-few-of-digit':
      return sayTooFew(fault)
    case 'divides-by-zero':
      return message('foggle.dividesByZero', { text: fault.text })
    case 'unused-step':
      return message('foggle.unusedStep', { text: fault.text })
    case 'not-a-die':
      return message('foggle.notADie', { number: fault.number })
    case 'joined-dice':
      return message('foggle.joinedDice', { number: fault.number })
    case 'leading-zero':
      return message('foggle.leadingZero', { number: fault.number })
    case 'skips-a-die':
      return message('foggle.skipsADie', { digits: fault.digits })
    case 'not-in-one-line':
      return message('foggle.notInOneLine', { digits: fault.digits })
    case 'not-in-one-row':
      return message('foggle.notInOneRow', { digits: fault.digits })
  }
}
