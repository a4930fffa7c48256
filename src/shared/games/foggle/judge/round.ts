import type { FoggleSetup, RoundPlayer, Round } from '../../../round.ts'
import type { Rules } from '../../../rules.ts'
import { isSameSide, judgeTeams } from '../../../tournament/teams.ts'
import type { JudgedEntry, JudgedPlayer, JudgedTeam, RoundResult } from '../../../verdicts/verdict.ts'
import type { BonusSide, Deal } from '../../game.ts'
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
  player: RoundPlayer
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
      for (const other of sheets) if (isSameSide(player, other.player)) others.delete(other.player.id)
      if (others.size === 0) continue
      draft.sharedWith = [...others]
      if (!rules.sharedCancel) continue
      draft.verdict = 'shared'
      draft.reason = { code: 'shared', players: draft.sharedWith }
    }
  }
}

const worthOfSum = ({ verdict }: Pick<JudgedEntry, 'verdict'>, rules: Rules): number =>
  verdict === 'scored' ? rules.correctPoints : verdict === 'wrong' ? rules.wrongPoints : 0

function toEntry(draft: DraftVerdict, { rules, supply }: Puzzle): JudgedEntry {
  const { id, text, verdict, reason, subject, sharedWith, repeatOf, bracketed, ruled } = draft
  const [[placement], [approach]] = [draft.placements, draft.approaches]
  const points = worthOfSum(draft, rules)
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

function bonusWinners<Side extends BonusSide>(sides: Side[], { setup, rules }: Deal<FoggleSetup>): Side[] {
  const recorded = variants[setup.game].bonusWinner?.(setup)
  // Nobody has finished who has caught nothing.
  const finisher = sides.find(({ playerIds, count }) => count > 0 && playerIds.some((id) => id === recorded))
  if (finisher) return [finisher]
  const most = Math.max(1, ...sides.map(({ count }) => count))
  const leaders = sides.filter(({ count }) => count === most)
  return leaders.length === 1 || rules.mostWhenTied ? leaders : []
}

/** The bonus goes to the team with most different solutions. A player with no team competes for it alone. */
function tallyTeams(
  sheets: DraftSheet[],
  players: JudgedPlayer[],
  round: Round<FoggleSetup>,
): JudgedTeam[] | undefined {
  if (round.players.every(({ team }) => team === undefined)) return undefined
  const identityOf = new Map<number, string>()
  const sides = [...Map.groupBy(sheets, ({ player }) => player.team ?? player.id)].map(([team, own]) => {
    const known = new Set<string>()
    for (const draft of own.flatMap(({ drafts }) => drafts.filter(stillCounts))) {
      const identities = identitiesOf(draft)
      const identity = identities.find((each) => known.has(each)) ?? identities[0]!
      known.add(identity)
      identityOf.set(draft.id, identity)
    }
    return { team, playerIds: own.map(({ player }) => player.id), count: known.size }
  })
  const winners = bonusWinners(sides, round).map(({ team }) => team)
  return judgeTeams(
    round.players,
    players,
    ({ id }) => identityOf.get(id)!,
    (team) => (winners.includes(team) ? round.rules.mostPoints : 0),
  )
}

export function judgeFoggle(round: Round<FoggleSetup>): RoundResult {
  const { setup, rules, players } = round
  const table = { setup, rules, seats: players }
  const sheets = draftSheets(round)
  const correct = sheets.map((sheet) => sheet.correct)
  variants[setup.game].sift?.(correct, table)
  for (const { drafts, puzzle } of sheets) findRepeats(drafts, puzzle)
  noteShared(sheets, rules)

  const counts = sheets.map(({ player, drafts }) => ({
    playerIds: [player.id],
    count: drafts.filter(stillCounts).length,
  }))
  const winners = bonusWinners(counts, round).flatMap(({ playerIds }) => playerIds)
  const judged = sheets.map(({ player: { id, name }, drafts, puzzle }) => {
    const entries = drafts.map((draft) => toEntry(draft, puzzle))
    const bonus = winners.includes(id) ? rules.mostPoints : 0
    return { id, name, score: entries.reduce((sum, { points }) => sum + points, bonus), bonus, entries }
  })
  const teams = tallyTeams(sheets, judged, round)
  return {
    provisional: sheets.some(({ drafts }) => drafts.some(({ verdict }) => verdict === 'unsure')),
    players: judged,
    ...(teams && { teams }),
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
