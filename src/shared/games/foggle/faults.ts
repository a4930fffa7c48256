// What can be wrong with a calculation, as codes with their facts, and the words for each.
import { z } from 'zod'
import { coded, textFact } from '../../verdicts/facts.ts'
import { listOf, plural } from '../../wording.ts'
import { sides } from '../names.ts'

const count = z.int().min(0)
const digits = z.array(count)

/** A calculation and its true value. */
export const statementSchema = z.object({
  text: textFact,
  value: textFact,
  leftToRight: z.boolean().optional(),
})
export type Statement = z.infer<typeof statementSchema>

export const sayStatement = ({ text, value, leftToRight }: Statement): string =>
  `${text} is ${value}${leftToRight ? ' when worked from left to right' : ''}`

/** Where dice that may be used together lie. */
export const dicePlaceSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['row', 'column']), number: count }),
  z.object({ kind: z.enum(['long-diagonal', 'short-diagonal', 'grid', 'spiral', 'own-rows']) }),
  /** `turns` is there only in a lure with quarter turns. */
  z.object({ kind: z.literal('side'), side: z.enum(sides).optional(), digits, turns: count.optional() }),
])
export type DicePlace = z.infer<typeof dicePlaceSchema>

/** `from` completes "with dice from …", and `within` completes "there is only one 5 …". */
export function sayPlace(place: DicePlace): { from: string; within: string } {
  switch (place.kind) {
    case 'row':
    case 'column':
      return { from: `${place.kind} ${place.number}`, within: `in that ${place.kind}` }
    case 'long-diagonal':
    case 'short-diagonal':
      return { from: `a ${place.kind.replace('-', ' ')}`, within: 'in that diagonal' }
    case 'grid':
      return { from: 'the grid', within: 'on the grid' }
    case 'spiral':
      return { from: 'the whole spiral', within: 'among the 15 dice' }
    case 'own-rows':
      return { from: 'your rows', within: 'in your rows' }
    case 'side': {
      const { side, turns } = place
      const faces = place.digits.join(' ')
      return {
        from: `the ${side} side${turns ? ` after turn ${turns}` : ''}`,
        within: turns === undefined ? `on your side (${faces})` : `in your row ${faces}`,
      }
    }
  }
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

export function diceNeeded({ fewest, most }: { fewest: number; most: number }): string {
  if (fewest === most) return `exactly ${fewest}`
  return most === fewest + 1 ? `${fewest} or ${most}` : `${fewest} or more`
}

const smallNumbers = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine']

export function sayFault(fault: CalculationFault): string {
  switch (fault.code) {
    case 'false-step':
      return `${fault.text} is ${fault.value}, not ${fault.written}`
    case 'divides-by-zero':
      return `${fault.text} divides by 0, which cannot be done`
    case 'unused-step':
      return `the step ${fault.text} is never used`
    case 'off-target':
      return `${sayStatement(fault.statement)}, but the target is ${listOf(fault.targets, 'or')}`
    case 'not-a-die':
      return `${fault.number} is not on any die`
    case 'joined-dice':
      return `${fault.number} is not on any die, and dice cannot be joined into longer numbers`
    case 'leading-zero':
      return `${fault.number} is not allowed: a joined number cannot start with 0`
    case 'dice-count': {
      const { used, leftOut } = fault
      const spare = leftOut.length
        ? `: ${listOf(leftOut)} ${plural(leftOut.length, 'is', 'are')} left out`
        : ''
      return `it uses ${used} dice, but a solution needs ${diceNeeded(fault)}${spare}`
    }
    case 'skips-a-die':
      return `${listOf(fault.digits)} are not next to each other, and no die may be skipped`
    case 'too-few-of-digit': {
      const { digit, count, place } = fault
      const number = `${count > 0 ? 'only ' : ''}${smallNumbers[count] ?? count}`
      return `there ${count > 1 ? `are ${number} ${digit}s` : `is ${number} ${digit}`} ${sayPlace(place).within}`
    }
    case 'not-in-one-line':
      return `${listOf(fault.digits)} are not in one line`
    case 'not-in-one-row':
      return `${listOf(fault.digits)} are not in one of your rows`
  }
}
