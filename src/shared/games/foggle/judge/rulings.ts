// Which of the game master's rulings covers an entry. Subjects are stored, so their forms must keep working:
//   `[*4*5]=20`             a true and legal solution, however it is written
//   `brackets [*4*5]=20`    every entry that only lacks the brackets to be that solution
//   `3×9+1=28 for 28`       any other text, with the targets that its writer had at the time
import type { Decision, Rulings } from '../../../round.ts'
import type { Puzzle } from '../setup.ts'
import { tidied, type Finding } from './finding.ts'

export interface FoggleRuling {
  subject: string
  decision: Decision
  /** Of a ruling on a text. */
  targets?: number[]
  /** Its place in time. */
  order: number
}

const textSubject = /^(.*) for ([\d,]*)$/s
// eslint-disable-next-line strikeout/no-sentences -- a stored subject
const bracketsSubject = (mended: Finding): string => `brackets ${mended.approaches[0]!.subject}`

/** What a new ruling on it would cover. */
export function subjectOf({ fault, mended, approaches, spelling }: Finding, puzzle: Puzzle): string {
  if (!fault) return approaches[0]!.subject
  // eslint-disable-next-line strikeout/no-sentences -- a stored subject
  return mended && !mended.fault ? bracketsSubject(mended) : `${spelling} for ${puzzle.targets.join(',')}`
}

export type RulingFinder = (text: string, finding: Finding, puzzle: Puzzle) => FoggleRuling | undefined

/** Finds the latest ruling that covers an entry at a table with these puzzles. */
export function rulingFinder(rulings: Rulings | undefined, puzzles: readonly Puzzle[]): RulingFinder {
  if (!rulings?.size) return () => undefined
  const all = [...rulings].map(([subject, decision], order) => {
    const [, text = subject, targets] = textSubject.exec(subject) ?? []
    return { subject, decision, order, text, targets: targets?.split(',').map(Number) }
  })
  const byText = Map.groupBy(all, ({ text }) => text)
  const inUse = new Set(puzzles.map(({ targets }) => targets.join()))

  return (text, { fault, mended, approaches, spelling }, puzzle) => {
    const names = fault ? [spelling] : approaches.map(({ subject }) => subject)
    if (mended) names.push(bracketsSubject(mended))
    // A text is ruled on as written while it cannot be read, and a later release may learn to read it.
    if (tidied(text) !== spelling) names.push(tidied(text))
    // Targets that nobody has any more were corrected. Those of another player are not this one's.
    const isOwn = ({ targets }: FoggleRuling) =>
      !targets || targets.join() === puzzle.targets.join() || !inUse.has(targets.join())
    return names.flatMap((name) => byText.get(name)?.filter(isOwn) ?? []).sort((a, b) => b.order - a.order)[0]
  }
}
