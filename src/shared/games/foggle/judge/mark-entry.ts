import Fraction from 'fraction.js'
import { limits } from '../../../limits.ts'
import type { Decision, Rulings, Written } from '../../../round.ts'
import { assess, mendBrackets, statementOf, type Assessment } from './assess.ts'
import { hasZeroFactor, makeWorking } from '../syntax/formula.ts'
import { setAside, type Mark } from './mark.ts'
import { makeCalculationText, parseCalculation, parseFailures, type ParseFailure } from '../syntax/parse.ts'
import { capitalised } from '../phrases.ts'
import { approachOf, identityOf } from './sameness.ts'
import type { Task } from '../task.ts'

type Finding = Omit<Mark, 'id' | 'text'>

/** What is not a solution has no approach, so it goes by its text and what it was aimed at. */
const subjectOfText = (text: string, task: Task) => `${text} for ${task.targets.join(',')}`

function asCorrect({ meaning, dice }: Assessment, task: Task, subject: string, allowed: boolean): Finding {
  const { formula, value } = meaning
  return {
    verdict: 'scored',
    reason: statementOf(meaning),
    subject,
    identity: identityOf(formula, task.valueKey(value!), task.rules.countBy),
    value,
    placements: dice.placements,
    working: makeWorking(formula),
    allowed,
  }
}

function applyZeroFactor(mark: Mark, { meaning }: Assessment, task: Task): Mark {
  if (!task.rules.zeroFactor && hasZeroFactor(meaning.formula)) {
    setAside(mark, `${mark.reason}, but multiplying by 0 or dividing 0 earns nothing`)
  }
  return mark
}

function overrule(mark: Mark, ruled: Decision): Mark {
  const allowed = ruled === 'allow'
  const reason = `${allowed ? 'Allowed' : 'Refused'} by the game master. ${mark.reason}`
  return { ...mark, verdict: allowed ? 'scored' : 'wrong', reason, ruled, allowed }
}

/** The target that a wrong entry was meant for, where that can be told. */
function aimOf(task: Task, ...values: (Fraction | undefined)[]): Fraction | undefined {
  const [only, other] = task.game.isTarget ? [] : task.targets
  const fallback = only !== undefined && other === undefined ? new Fraction(only) : undefined
  return values.find((value) => value && task.isTarget(value)) ?? fallback
}

function markUnreadable({ id, text }: Written, code: ParseFailure, task: Task, rulings?: Rulings): Mark {
  const subject = subjectOfText(
    text
      .slice(0, limits.entryLength + 1)
      .replace(/\s+/g, ' ')
      .trim(),
    task,
  )
  const reason = `It cannot be read as a calculation: ${parseFailures[code]}`
  const finding = { subject, reason, identity: subject, value: aimOf(task), placements: [], allowed: false }
  const mark: Mark = { id, text, verdict: 'unsure', ...finding }
  const ruling = rulings?.get(subject)
  return ruling ? overrule(mark, ruling) : mark
}

function markAsWritten(entry: Written, task: Task, rulings?: Rulings): Mark {
  const { id, text } = entry
  const parsed = parseCalculation(text)
  if (!parsed.ok) return markUnreadable(entry, parsed.code, task, rulings)

  const assessment = assess(parsed.calculation, task)
  const { formula, value, claimed } = assessment.meaning
  if (!assessment.fault) {
    const subject = approachOf(formula, task.valueKey(value!))
    const ruling = rulings?.get(subject)
    const mark = { id, text, ...asCorrect(assessment, task, subject, ruling === 'allow') }
    return ruling === 'refuse' ? overrule(mark, ruling) : applyZeroFactor(mark, assessment, task)
  }

  const subject = subjectOfText(makeCalculationText(parsed.calculation), task)
  const allowed = rulings?.get(subject) === 'allow'
  const mended = mendBrackets(parsed.calculation, assessment, task)
  if (mended && allowed) {
    // Only the brackets are forgiven: from here on it fares as the bracketed form would.
    const finding = asCorrect(mended, task, subject, false)
    const note = 'The game master accepts the left-out brackets'
    return applyZeroFactor(
      { id, text, ...finding, bracketed: mended.text, ruled: 'allow', note },
      mended,
      task,
    )
  }

  const aim = aimOf(task, claimed, value)
  const mark: Mark = {
    id,
    text,
    verdict: 'wrong',
    reason: capitalised(assessment.fault) + (mended ? `. It would work with brackets: ${mended.text}` : ''),
    subject,
    identity: aim ? identityOf(formula, task.valueKey(aim), task.rules.countBy) : subject,
    value: aim,
    placements: assessment.dice.placements,
    working: makeWorking(formula),
    allowed: false,
    ...(mended && { bracketed: mended.text }),
  }
  return allowed ? overrule(mark, 'allow') : mark
}

/** Judges one entry by itself. Nothing that a person has not seen is ever `wrong`. */
export function markEntry(entry: Written, task: Task, rulings?: Rulings): Mark {
  const mark = markAsWritten(entry, task, entry.unsure ? undefined : rulings)
  if (mark.verdict === 'wrong' && (entry.unsure || entry.machineRead)) {
    return { ...mark, verdict: 'unsure', reason: `Check the reading, which would be wrong. ${mark.reason}` }
  }
  if (entry.unsure && mark.verdict !== 'unsure') {
    return { ...mark, verdict: 'unsure', reason: `Check the reading. ${mark.reason}` }
  }
  return mark
}
