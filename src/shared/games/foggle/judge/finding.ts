import Fraction from 'fraction.js'
import { LRUCache } from 'lru-cache'
import { limits } from '../../../limits.ts'
import type { DicePlacement } from '../dice/supply.ts'
import type { FoggleReason } from '../reasons.ts'
import type { Puzzle } from '../setup.ts'
import { barredSignIn } from '../signs.ts'
import { hasZeroFactor, makeWorking, type Operator } from '../syntax/formula.ts'
import { makeCalculationText, parseCalculation } from '../syntax/parse.ts'
import { spellingsOf } from '../syntax/spelling.ts'
import { mendBrackets } from './brackets.ts'
import { checkBest, otherMeaningsOf, statementOf, type CalculationCheck } from './calculation.ts'
import type { Approach } from './draft-verdict.ts'
import { approachOf, identityOf } from './sameness.ts'
import type { Meaning } from './steps.ts'

/** All that follows from a text and a puzzle alone, whoever wrote it and whatever is ruled. */
export interface Finding {
  /** The same for every way of spelling the signs and spacing them. */
  spelling: string
  /** Why it is wrong, or cannot be read. */
  fault?: Extract<FoggleReason, { code: 'unreadable' | 'wrong-calculation' }>
  /** What it makes or, with a fault, what it would count as if allowed. */
  value: Fraction | undefined
  approaches: Approach[]
  placements: DicePlacement[]
  zeroFactor?: boolean
  /** It is right, but for this sign. */
  barredSign?: Operator | undefined
  /** With the left-out brackets that make it true. It may still miss the target. */
  mended?: Finding
}

/** As written, but for its spacing. */
export const tidied = (text: string): string =>
  text
    .slice(0, limits.entryLength + 1)
    .replace(/\s+/g, ' ')
    .trim()

/** The target that a faulty entry was meant for, where that can be told. */
function aimOf(puzzle: Puzzle, meaning?: Partial<Pick<Meaning, 'claimed' | 'value'>>): Fraction | undefined {
  // Where the closest scores, taking it for the target would take everyone else's points.
  if (puzzle.variant.closestScores) return meaning?.value
  const [only, other] = puzzle.variant.isTarget ? [] : puzzle.targets
  const fallback = only !== undefined && other === undefined ? new Fraction(only) : undefined
  return [meaning?.claimed, meaning?.value].find((value) => value && puzzle.isTarget(value)) ?? fallback
}

function findingOfCheck(
  check: CalculationCheck,
  puzzle: Puzzle,
  spelling: string,
  isMended = false,
): Finding {
  const { meaning, dice, arithmetic, leftToRight, isLegal } = check
  const value = isLegal || isMended ? meaning.value : aimOf(puzzle, meaning)
  const valueKey = value && puzzle.valueKey(value)
  const approaches = [meaning, ...(isLegal ? otherMeaningsOf(check, puzzle) : [])].map((each): Approach => {
    const subject = valueKey ? approachOf(each.formula, valueKey) : spelling
    const byDigits = valueKey && puzzle.rules.countBy === 'digits'
    const identity = byDigits ? identityOf(each.formula, valueKey, 'digits') : subject
    return { subject, identity, statement: statementOf(each), working: makeWorking(each.formula) }
  })
  const finding = { spelling, value, approaches, placements: dice.placements }
  if (isLegal) {
    const zeroFactor = !puzzle.rules.zeroFactor && hasZeroFactor(meaning.formula)
    return { ...finding, zeroFactor, barredSign: barredSignIn(meaning.formula, puzzle.rules) }
  }
  const facts = {
    ...(arithmetic && { arithmetic }),
    ...(arithmetic && leftToRight && { leftToRight }),
    ...(dice.fault && { dice: dice.fault }),
  }
  return { ...finding, fault: { code: 'wrong-calculation', ...facts } }
}

/** The result that stands alone on one side of a sum, which can be read even where the sum cannot. */
function statedIn(text: string): Fraction | undefined {
  const [spelling = ''] = spellingsOf(tidied(text))
  const stated = /=(\d{1,12})$/.exec(spelling) ?? /^(\d{1,12})=/.exec(spelling)
  return stated ? new Fraction(stated[1]!) : undefined
}

function workOut(text: string, puzzle: Puzzle): Finding {
  const parsed = parseCalculation(text)
  if (!parsed.ok) {
    const fault = { code: 'unreadable', problem: parsed.problem, at: parsed.at } as const
    return {
      spelling: tidied(text),
      fault,
      value: aimOf(puzzle, { claimed: statedIn(text) }),
      approaches: [],
      placements: [],
    }
  }
  const check = checkBest(parsed.calculations, puzzle)
  // The likeliest calculation names it, so that the name does not change with the puzzle.
  const finding = findingOfCheck(check, puzzle, makeCalculationText(parsed.calculations[0]!))
  const mended = check.isLegal ? undefined : mendBrackets(check, puzzle)
  return mended ? { ...finding, mended: findingOfCheck(mended.check, puzzle, mended.text, true) } : finding
}

/** Several large rounds. */
const remembered = new LRUCache<string, Finding>({ max: 20_000 })

/** Any change judges the whole round again, so a text is worked out only once for a puzzle. */
export function findingOf(text: string, puzzle: Puzzle): Finding {
  const key = `${puzzle.key} ${text}`
  if (!remembered.has(key)) remembered.set(key, workOut(text, puzzle))
  return remembered.get(key)!
}
