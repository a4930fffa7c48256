import type { FoggleSetup, Hand, Round } from '../../../round.ts'
import type { Rules } from '../../../rules.ts'
import type { JudgedEntry, RoundResult } from '../../../verdicts/verdict.ts'
import { assess } from './assess.ts'
import type { Seat } from '../variants/game.ts'
import { gameRules } from '../variants/index.ts'
import { stillCounts, type Mark } from './mark.ts'
import { markerOf } from './marker.ts'
import { parseCalculation } from '../syntax/parse.ts'
import { listOf } from '../phrases.ts'
import { markRepeats } from './repeats.ts'
import { taskOf, type Task } from '../task.ts'

interface Sheet {
  player: Hand
  task: Task
  marks: Mark[]
  /** Its true and legal solutions, repeats included. */
  correct: Mark[]
}

function noteShared(sheets: Sheet[], rules: Rules): void {
  const owners = new Map<string, Set<Hand>>()
  for (const { player, correct } of sheets) {
    for (const { identity, verdict } of correct) {
      if (verdict !== 'idle') owners.set(identity, (owners.get(identity) ?? new Set<Hand>()).add(player))
    }
  }
  for (const { player, marks } of sheets) {
    for (const mark of marks.filter(stillCounts)) {
      const others = [...owners.get(mark.identity)!].filter((owner) => owner !== player)
      if (others.length === 0) continue
      mark.sharedWith = others.map(({ id }) => id)
      if (!rules.sharedCancel) continue
      mark.verdict = 'shared'
      mark.reason = `${listOf(others.map(({ name }) => name))} found it too`
    }
  }
}

function toEntry(mark: Mark, { rules, supply }: Task): JudgedEntry {
  const { id, text, verdict, subject, sharedWith, repeatOf, working, bracketed, ruled } = mark
  const [placement] = mark.placements
  let { reason } = mark
  if (verdict === 'scored') {
    if (placement && !(ruled && mark.allowed))
      reason += `, with dice from ${supply.sources[placement.source]!.name}`
    if (mark.note) reason += `. ${mark.note}`
  }
  const points = verdict === 'scored' ? rules.correctPoints : verdict === 'wrong' ? rules.wrongPoints : 0
  const details = Object.entries({ path: placement?.path, sharedWith, repeatOf, working, bracketed, ruled })
  const known = Object.fromEntries(details.filter(([, value]) => value !== undefined))
  return { id, text, verdict, points, reason, subject, ...known }
}

function bonusWinners(sheets: Sheet[], { setup, rules }: Round<FoggleSetup>): Sheet[] {
  const recorded = gameRules[setup.game].bonusWinner?.(setup)
  const finisher = sheets.find(({ player }) => player.id === recorded)
  if (finisher) return [finisher]
  const counts = sheets.map(({ marks }) => marks.filter(stillCounts).length)
  const most = Math.max(1, ...counts)
  const leaders = sheets.filter((_, index) => counts[index] === most)
  return leaders.length === 1 || rules.mostWhenTied ? leaders : []
}

export function judgeFoggle(round: Round<FoggleSetup>): RoundResult {
  const { setup, rules, players } = round
  const table = { setup, rules, seats: players }
  const sheets = players.map((player): Sheet => {
    const { task, mark } = markerOf(round, player)
    const marks = player.entries.map(mark)
    return { player, task, marks, correct: marks.filter(stillCounts) }
  })

  const correct = sheets.map((sheet) => sheet.correct)
  gameRules[setup.game].sift?.(correct, table)
  for (const { marks, task } of sheets) markRepeats(marks, task)
  noteShared(sheets, rules)

  const winners = bonusWinners(sheets, round)
  return {
    provisional: sheets.some(({ marks }) => marks.some(({ verdict }) => verdict === 'unsure')),
    players: sheets.map((sheet) => {
      const entries = sheet.marks.map((mark) => toEntry(mark, sheet.task))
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
  seats: readonly Seat[],
): boolean {
  const parsed = parseCalculation(text)
  if (!parsed.ok) return false
  return (seats.length > 0 ? seats : [{}]).some((seat) => {
    const { fault, onTarget, meaning } = assess(parsed.calculation, taskOf({ setup, rules, seats }, seat))
    return !fault && (onTarget || meaning.claimed !== undefined)
  })
}
