import type { FoggleSetup, Hand, Round, Written } from '../../../round.ts'
import { judgeEntry } from './entry.ts'
import type { DraftVerdict } from './draft-verdict.ts'
import { puzzleOf, type Puzzle } from '../setup.ts'

/** Two full tables. */
const mostRemembered = 80
/** By all that a draft depends on, least recently used first. */
const remembered = new Map<string, Map<string, DraftVerdict>>()

function draftsFor(context: string): Map<string, DraftVerdict> {
  const drafts = remembered.get(context) ?? new Map<string, DraftVerdict>()
  remembered.delete(context)
  remembered.set(context, drafts)
  if (remembered.size > mostRemembered) remembered.delete(remembered.keys().next().value!)
  return drafts
}

/** Judges one player's entries. A correction judges the whole round again, so only new texts are worked out. */
export function entryJudgeOf(
  round: Round<FoggleSetup>,
  player: Hand,
): { puzzle: Puzzle; judge(entry: Written): DraftVerdict } {
  const { setup, rules, players, rulings } = round
  const puzzle = puzzleOf({ setup, rules, seats: players }, player)
  const seats = [player, ...players].map((seat) => ({ ...seat, entries: undefined }))
  const drafts = draftsFor(JSON.stringify([setup, rules, seats, [...(rulings ?? [])]]))
  return {
    puzzle,
    judge(entry) {
      const key = `${entry.unsure ? 'u' : '-'}${entry.machineRead ? 'm' : '-'}${entry.text}`
      const draft = drafts.get(key) ?? judgeEntry(entry, puzzle, rulings)
      drafts.set(key, draft)
      // The judge's later stages change the draft that they are given.
      return { ...draft, id: entry.id }
    },
  }
}
