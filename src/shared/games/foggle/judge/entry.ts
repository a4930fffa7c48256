import Fraction from 'fraction.js'
import { limits } from '../../../limits.ts'
import type { Decision, Rulings, Written } from '../../../round.ts'
import { checkCalculation, mendBrackets, statementOf, type CalculationCheck } from './calculation.ts'
import { hasZeroFactor, makeWorking } from '../syntax/formula.ts'
import { setAside, type DraftVerdict } from './draft-verdict.ts'
import { makeCalculationText, parseCalculation, parseFailures, type ParseFailure } from '../syntax/parse.ts'
import { capitalised } from '../phrases.ts'
import { approachOf, identityOf } from './sameness.ts'
import type { Puzzle } from '../setup.ts'

type Finding = Omit<DraftVerdict, 'id' | 'text'>

/** What is not a solution has no approach, so it goes by its text and what it was aimed at. */
const subjectOfText = (text: string, puzzle: Puzzle) => `${text} for ${puzzle.targets.join(',')}`

function asCorrect(
  { meaning, dice }: CalculationCheck,
  puzzle: Puzzle,
  subject: string,
  allowed: boolean,
): Finding {
  const { formula, value } = meaning
  return {
    verdict: 'scored',
    reason: statementOf(meaning),
    subject,
    identity: identityOf(formula, puzzle.valueKey(value!), puzzle.rules.countBy),
    value,
    placements: dice.placements,
    working: makeWorking(formula),
    allowed,
  }
}

function applyZeroFactor(draft: DraftVerdict, { meaning }: CalculationCheck, puzzle: Puzzle): DraftVerdict {
  if (!puzzle.rules.zeroFactor && hasZeroFactor(meaning.formula)) {
    setAside(draft, `${draft.reason}, but multiplying by 0 or dividing 0 earns nothing`)
  }
  return draft
}

function overrule(draft: DraftVerdict, ruled: Decision): DraftVerdict {
  const allowed = ruled === 'allow'
  const reason = `${allowed ? 'Allowed' : 'Refused'} by the game master. ${draft.reason}`
  return { ...draft, verdict: allowed ? 'scored' : 'wrong', reason, ruled, allowed }
}

/** The target that a wrong entry was meant for, where that can be told. */
function aimOf(puzzle: Puzzle, ...values: (Fraction | undefined)[]): Fraction | undefined {
  const [only, other] = puzzle.variant.isTarget ? [] : puzzle.targets
  const fallback = only !== undefined && other === undefined ? new Fraction(only) : undefined
  return values.find((value) => value && puzzle.isTarget(value)) ?? fallback
}

function judgeUnreadable(
  { id, text }: Written,
  code: ParseFailure,
  puzzle: Puzzle,
  rulings?: Rulings,
): DraftVerdict {
  const subject = subjectOfText(
    text
      .slice(0, limits.entryLength + 1)
      .replace(/\s+/g, ' ')
      .trim(),
    puzzle,
  )
  const reason = `It cannot be read as a calculation: ${parseFailures[code]}`
  const finding = { subject, reason, identity: subject, value: aimOf(puzzle), placements: [], allowed: false }
  const draft: DraftVerdict = { id, text, verdict: 'unsure', ...finding }
  const ruling = rulings?.get(subject)
  return ruling ? overrule(draft, ruling) : draft
}

function judgeAsWritten(entry: Written, puzzle: Puzzle, rulings?: Rulings): DraftVerdict {
  const { id, text } = entry
  const parsed = parseCalculation(text)
  if (!parsed.ok) return judgeUnreadable(entry, parsed.code, puzzle, rulings)

  const check = checkCalculation(parsed.calculation, puzzle)
  const { formula, value, claimed } = check.meaning
  if (!check.fault) {
    const subject = approachOf(formula, puzzle.valueKey(value!))
    const ruling = rulings?.get(subject)
    const draft = { id, text, ...asCorrect(check, puzzle, subject, ruling === 'allow') }
    return ruling === 'refuse' ? overrule(draft, ruling) : applyZeroFactor(draft, check, puzzle)
  }

  const subject = subjectOfText(makeCalculationText(parsed.calculation), puzzle)
  const allowed = rulings?.get(subject) === 'allow'
  const mended = mendBrackets(parsed.calculation, check, puzzle)
  if (mended && allowed) {
    // Only the brackets are forgiven: from here on it fares as the bracketed form would.
    const finding = asCorrect(mended, puzzle, subject, false)
    const note = 'The game master accepts the left-out brackets'
    return applyZeroFactor(
      { id, text, ...finding, bracketed: mended.text, ruled: 'allow', note },
      mended,
      puzzle,
    )
  }

  const aim = aimOf(puzzle, claimed, value)
  const draft: DraftVerdict = {
    id,
    text,
    verdict: 'wrong',
    reason: capitalised(check.fault) + (mended ? `. It would work with brackets: ${mended.text}` : ''),
    subject,
    identity: aim ? identityOf(formula, puzzle.valueKey(aim), puzzle.rules.countBy) : subject,
    value: aim,
    placements: check.dice.placements,
    working: makeWorking(formula),
    allowed: false,
    ...(mended && { bracketed: mended.text }),
  }
  return allowed ? overrule(draft, 'allow') : draft
}

/** Judges one entry by itself. Nothing that a person has not seen is ever `wrong`. */
export function judgeEntry(entry: Written, puzzle: Puzzle, rulings?: Rulings): DraftVerdict {
  const draft = judgeAsWritten(entry, puzzle, entry.unsure ? undefined : rulings)
  if (draft.verdict === 'wrong' && (entry.unsure || entry.machineRead)) {
    return { ...draft, verdict: 'unsure', reason: `Check the reading, which would be wrong. ${draft.reason}` }
  }
  if (entry.unsure && draft.verdict !== 'unsure') {
    return { ...draft, verdict: 'unsure', reason: `Check the reading. ${draft.reason}` }
  }
  return draft
}
