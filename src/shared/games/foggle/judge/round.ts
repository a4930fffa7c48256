import type { FoggleSetup, Hand, Round } from '../../../round.ts'
import type { Rules } from '../../../rules.ts'
import type { JudgedEntry, RoundResult } from '../../../verdicts/verdict.ts'
import { checkCalculation } from './calculation.ts'
import type { FoggleSeat } from '../variants/variant.ts'
import { variants } from '../variants/index.ts'
import { stillCounts, type DraftVerdict } from './draft-verdict.ts'
import { entryJudgeOf } from './entry-cache.ts'
import { parseCalculation } from '../syntax/parse.ts'
import { listOf } from '../phrases.ts'
import { findRepeats } from './repeats.ts'
import { puzzleOf, type Puzzle } from '../setup.ts'

interface Sheet {
  player: Hand
  puzzle: Puzzle
  drafts: DraftVerdict[]
  /** Its true and legal solutions, repeats included. */
  correct: DraftVerdict[]
}

function noteShared(sheets: Sheet[], rules: Rules): void {
  const owners = new Map<string, Set<Hand>>()
  for (const { player, correct } of sheets) {
    for (const { identity, verdict } of correct) {
      if (verdict !== 'idle') owners.set(identity, (owners.get(identity) ?? new Set<Hand>()).add(player))
    }
  }
  for (const { player, drafts } of sheets) {
    for (const draft of drafts.filter(stillCounts)) {
      const others = [...owners.get(draft.identity)!].filter((owner) => owner !== player)
      if (others.length === 0) continue
      draft.sharedWith = others.map(({ id }) => id)
      if (!rules.sharedCancel) continue
      draft.verdict = 'shared'
      draft.reason = `${listOf(others.map(({ name }) => name))} found it too`
    }
  }
}

function toEntry(draft: DraftVerdict, { rules, supply }: Puzzle): JudgedEntry {
  const { id, text, verdict, subject, sharedWith, repeatOf, working, bracketed, ruled } = draft
  const [placement] = draft.placements
  let { reason } = draft
  if (verdict === 'scored') {
    if (placement && !(ruled && draft.allowed))
      reason += `, with dice from ${supply.sources[placement.source]!.name}`
    if (draft.note) reason += `. ${draft.note}`
  }
  const points = verdict === 'scored' ? rules.correctPoints : verdict === 'wrong' ? rules.wrongPoints : 0
  const details = Object.entries({ path: placement?.path, sharedWith, repeatOf, working, bracketed, ruled })
  const known = Object.fromEntries(details.filter(([, value]) => value !== undefined))
  return { id, text, verdict, points, reason: { code: 'stored', text: reason }, subject, ...known }
}

function bonusWinners(sheets: Sheet[], { setup, rules }: Round<FoggleSetup>): Sheet[] {
  const recorded = variants[setup.game].bonusWinner?.(setup)
  const finisher = sheets.find(({ player }) => player.id === recorded)
  if (finisher) return [finisher]
  const counts = sheets.map(({ drafts }) => drafts.filter(stillCounts).length)
  const most = Math.max(1, ...counts)
  const leaders = sheets.filter((_, index) => counts[index] === most)
  return leaders.length === 1 || rules.mostWhenTied ? leaders : []
}

export function judgeFoggle(round: Round<FoggleSetup>): RoundResult {
  const { setup, rules, players } = round
  const table = { setup, rules, seats: players }
  const sheets = players.map((player): Sheet => {
    const { puzzle, judge } = entryJudgeOf(round, player)
    const drafts = player.entries.map(judge)
    return { player, puzzle, drafts, correct: drafts.filter(stillCounts) }
  })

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
    const { fault, onTarget, meaning } = checkCalculation(
      parsed.calculation,
      puzzleOf({ setup, rules, seats }, seat),
    )
    return !fault && (onTarget || meaning.claimed !== undefined)
  })
}
