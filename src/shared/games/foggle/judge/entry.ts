import type { Decision, Written } from '../../../round.ts'
import type { Puzzle } from '../setup.ts'
import { listMarkOf } from '../syntax/list-mark.ts'
import { setAside, type DraftVerdict } from './draft-verdict.ts'
import { findingOf, type Finding } from './finding.ts'
import { subjectOf, type FoggleRuling, type RulingFinder } from './rulings.ts'

function draftOf({ id, text }: Written, finding: Finding, subject: string): DraftVerdict {
  const { spelling, fault, value, approaches, placements } = finding
  const verdict = !fault ? 'scored' : fault.code === 'unreadable' ? 'unsure' : 'wrong'
  const reason = fault ?? { code: 'correct-calculation', statement: approaches[0]!.statement }
  return { id, text, verdict, reason, subject, spelling, approaches, value, placements, allowed: false }
}

function overrule(draft: DraftVerdict, decision: Decision): DraftVerdict {
  const allowed = decision === 'allow'
  const reason = { code: 'ruled', decision, because: draft.reason } as const
  return { ...draft, verdict: allowed ? 'scored' : 'wrong', reason, ruled: decision, allowed }
}

/** The house rules under which a right calculation earns nothing. */
function applyIdleRules(draft: DraftVerdict, { barredSign: sign, zeroFactor }: Finding): DraftVerdict {
  if (sign) setAside(draft, (statement) => ({ code: 'barred-sign', statement, sign }))
  else if (zeroFactor) setAside(draft, (statement) => ({ code: 'zero-factor', statement }))
  return draft
}

/** An allowed text that the brackets could not have saved at the time was allowed outright. */
const acceptsBrackets = ({ decision, targets }: FoggleRuling, mended: Finding): boolean =>
  decision === 'allow' &&
  (!mended.fault || !targets || targets.includes(Number(mended.approaches[0]!.statement.value)))

/** A legal meaning fares as if it had been written. Any other is allowed outright, for what it aims at. */
function allowAsMeant(entry: Written, meant: string, puzzle: Puzzle, subject: string): DraftVerdict {
  const finding = findingOf(meant, puzzle)
  const draft = overrule(
    { ...draftOf(entry, finding, subject), reason: { code: 'meant-as', text: meant } },
    'allow',
  )
  return finding.fault ? draft : applyIdleRules({ ...draft, allowed: false }, finding)
}

/** The sum that a faulty entry would be right as, if its start were a bullet or a list's number. */
function withoutListMark(text: string, puzzle: Puzzle): string | undefined {
  const rest = listMarkOf(text)?.rest
  return rest && !findingOf(rest, puzzle).fault ? rest : undefined
}

function judgeAsWritten(entry: Written, puzzle: Puzzle, findRuling?: RulingFinder): DraftVerdict {
  const finding = findingOf(entry.text, puzzle)
  const { fault, mended, spelling } = finding
  const ruling = findRuling?.(entry.text, finding, puzzle)

  const unmarked = fault && withoutListMark(entry.text, puzzle)
  const meant = fault && (entry.meant ?? unmarked)
  if (meant && ruling?.decision === 'allow') return allowAsMeant(entry, meant, puzzle, ruling.subject)
  if ((unmarked || entry.markUnclear) && !ruling) {
    const draft = draftOf(entry, finding, subjectOf(finding, puzzle))
    return { ...draft, verdict: 'unsure', reason: { code: 'maybe-list-mark' } }
  }

  // Only the brackets are forgiven: from here on it fares as the bracketed form would.
  if (ruling && mended && acceptsBrackets(ruling, mended)) {
    const draft = draftOf(entry, mended, mended.fault ? subjectOf(finding, puzzle) : ruling.subject)
    const accepted = { ...draft, spelling, reason: { ...draft.reason, bracketsAccepted: true } }
    if (mended.fault) return accepted
    return applyIdleRules({ ...accepted, bracketed: mended.spelling, ruled: 'allow' }, mended)
  }

  const draft = draftOf(entry, finding, ruling?.subject ?? subjectOf(finding, puzzle))
  if (!fault && ruling?.decision !== 'refuse') {
    return applyIdleRules({ ...draft, allowed: ruling !== undefined }, finding)
  }
  if (fault?.code === 'wrong-calculation' && mended && !mended.fault) {
    draft.bracketed = mended.spelling
    draft.reason = { ...fault, bracketed: mended.spelling }
  }
  const changesVerdict = ruling && (ruling.decision === 'allow' || draft.verdict !== 'wrong')
  return changesVerdict ? overrule(draft, ruling.decision) : draft
}

/** Judges one entry by itself. Nothing that a person has not seen is ever `wrong`. */
export function judgeEntry(entry: Written, puzzle: Puzzle, findRuling?: RulingFinder): DraftVerdict {
  const draft = judgeAsWritten(entry, puzzle, entry.unsure ? undefined : findRuling)
  const because = draft.reason
  if (entry.unsure) return { ...draft, verdict: 'unsure', reason: { code: 'unsure-reading', because } }
  if (entry.machineRead && draft.verdict === 'wrong') {
    return { ...draft, verdict: 'unsure', reason: { code: 'unconfirmed-fault', because } }
  }
  return draft
}
