import type { FoggleSetup, Hand, Round } from '../../../round.ts'
import type { Rules } from '../../../rules.ts'
import type { JudgedEntry, RoundResult } from '../../../verdicts/verdict.ts'
import { puzzleOf, type Puzzle } from '../setup.ts'
import { parseCalculation } from '../syntax/parse.ts'
import { variants } from '../variants/index.ts'
import type { FoggleSeat } from '../variants/variant.ts'
import { checkBest, isAimed } from './calculation.ts'
import { stillCounts, type DraftVerdict } from './draft-verdict.ts'
import { judgeEntry } from './entry.ts'
import { findRepeats, identitiesOf } from './repeats.ts'
import { rulingFinder } from './rulings.ts'

interface DraftSheet {
  player: Hand
  puzzle: Puzzle
  drafts: DraftVerdict[]
  /** Its true and legal solutions, repeats included. */
  correct: DraftVerdict[]
}

/** Each entry judged by itself, before any other is looked at. */
export function draftSheets({ setup, rules, players, rulings }: Round<FoggleSetup>): DraftSheet[] {
  const puzzles = players.map((player) => puzzleOf({ setup, rules, seats: players }, player))
  const findRuling = rulingFinder(rulings, puzzles)
  return players.map((player, seat) => {
    const puzzle = puzzles[seat]!
    const drafts = player.entries.map((entry) => judgeEntry(entry, puzzle, findRuling))
    return { player, puzzle, drafts, correct: drafts.filter(stillCounts) }
  })
}

function noteShared(sheets: DraftSheet[], rules: Rules): void {
  const owners = new Map<string, Set<number>>()
  for (const { player, correct } of sheets) {
    for (const identity of correct.filter(({ verdict }) => verdict !== 'idle').flatMap(identitiesOf)) {
      owners.set(identity, (owners.get(identity) ?? new Set<number>()).add(player.id))
    }
  }
  for (const { player, drafts } of sheets) {
    for (const draft of drafts.filter(stillCounts)) {
      const others = new Set(identitiesOf(draft).flatMap((identity) => [...owners.get(identity)!]))
      others.delete(player.id)
      if (others.size === 0) continue
      draft.sharedWith = [...others]
      if (!rules.sharedCancel) continue
      draft.verdict = 'shared'
      draft.reason = { code: 'shared', players: draft.sharedWith }
    }
  }
}

function toEntry(draft: DraftVerdict, { rules, supply }: Puzzle): JudgedEntry {
  const { id, text, verdict, reason, subject, sharedWith, repeatOf, bracketed, ruled } = draft
  const [[placement], [approach]] = [draft.placements, draft.approaches]
  const points = verdict === 'scored' ? rules.correctPoints : verdict === 'wrong' ? rules.wrongPoints : 0
  return {
    ...{ id, text, verdict, points, subject },
    // Which reading counts, and on which line, is known only once the whole sheet is judged.
    reason:
      reason.code === 'correct-calculation'
        ? { ...reason, statement: approach!.statement, place: supply.sources[placement!.source]!.place }
        : reason,
    ...(placement && { path: placement.path }),
    ...(sharedWith && { sharedWith }),
    ...(repeatOf !== undefined && { repeatOf }),
    ...(approach && { working: approach.working }),
    ...(bracketed && { bracketed }),
    ...(ruled && { ruled }),
  }
}

function bonusWinners(sheets: DraftSheet[], { setup, rules }: Round<FoggleSetup>): DraftSheet[] {
  const recorded = variants[setup.game].bonusWinner?.(setup)
  const counts = sheets.map(({ drafts }) => drafts.filter(stillCounts).length)
  // Nobody has finished who has caught nothing.
  const finisher = sheets.find(({ player }, index) => player.id === recorded && counts[index]! > 0)
  if (finisher) return [finisher]
  const most = Math.max(1, ...counts)
  const leaders = sheets.filter((_, index) => counts[index] === most)
  return leaders.length === 1 || rules.mostWhenTied ? leaders : []
}

export function judgeFoggle(round: Round<FoggleSetup>): RoundResult {
  const { setup, rules, players } = round
  const table = { setup, rules, seats: players }
  const sheets = draftSheets(round)
  const correct = sheets.map((sheet) => sheet.correct)
  variants[setup.game].sift?.(correct, table)
  for (const { drafts, puzzle } of sheets) findRepeats(drafts, puzzle)
  noteShared(sheets, rules)

  const winners = bonusWinners(sheets, round)
  return {
    provisional: sheets.some(({ drafts }) => drafts.some(({ verdict }) => verdict === 'unsure')),
    players: sheets.map((sheet) => {
      const entries = sheet.drafts.map((draft) => toEntry(draft, sheet.puzzle))
      const bonus = winners.includes(sheet) ? rules.mostPoints : 0
      const score = entries.reduce((sum, { points }) => sum + points, bonus)
      return { id: sheet.player.id, name: sheet.player.name, score, bonus, entries }
    }),
  }
}

/** True and legal for at least one of the seats, and aimed at something: a target or a stated result. */
export function isLegalSolution(
  text: string,
  setup: FoggleSetup,
  rules: Rules,
  seats: readonly FoggleSeat[],
): boolean {
  const parsed = parseCalculation(text)
  if (!parsed.ok) return false
  return (seats.length > 0 ? seats : [{}]).some((seat) => {
    const check = checkBest(parsed.calculations, puzzleOf({ setup, rules, seats }, seat))
    return check.isLegal && isAimed(check)
  })
}
