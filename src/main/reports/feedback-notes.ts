import type { MissedAnswer } from '../../shared/games/game.ts'
import { gameOf } from '../../shared/games/registry.ts'
import { isFault } from '../../shared/verdicts/verdict.ts'
import { counted, listOf, plural, showChange } from '../../shared/wording.ts'
import type { ReportEntry, ReportPlayer, ReportRound } from './data.ts'
import { missedAt } from './missed.ts'
import { bonusName, nounOf, showEntry, showRounds } from './wording.ts'

/** One player's part in one round. Feedback is made from these alone, so it cannot show another's list. */
export interface Turn {
  round: ReportRound
  player: ReportPlayer
}

export type TurnEntry = ReportEntry & { round: ReportRound }

export const entriesOf = (turns: Turn[]): TurnEntry[] =>
  turns.flatMap(({ round, player }) => player.entries.map((entry) => ({ ...entry, round })))

/** A shared entry is no mistake: it was right, and unlucky. Nor is an unchecked one, which may be misread. */
export const isMistake = (entry: ReportEntry): boolean =>
  !entry.unchecked && (isFault(entry) || entry.verdict === 'repeat' || entry.verdict === 'idle')

const mostListed = 40

/** The best first, each once, and no more than a reader would look at. */
function listSome(entries: TurnEntry[]): string {
  const worth = (entry: TurnEntry): number => gameOf(entry.round.setup).meritOf(entry)
  const shown = entries
    .toSorted((a, b) => worth(b) - worth(a))
    .map(
      ({ round, text, points }) =>
        showEntry(round, text) + (gameOf(round.setup).pointsDiffer && points > 1 ? ` (${points})` : ''),
    )
  const distinct = [...Map.groupBy(shown, (text) => text)].map(([text, { length }]) =>
    length > 1 ? `${text} in ${length} rounds` : text,
  )
  const rest = distinct.length - mostListed
  return listOf([...distinct.slice(0, mostListed), ...(rest > 0 ? [`${rest} more`] : [])])
}

/** Only what is true, so it may be little. */
export function praiseFor(turns: Turn[]): string[] {
  const [first] = turns
  if (!first) return []
  const noun = nounOf(first.round)
  const entries = entriesOf(turns)
  const scored = entries.filter(({ verdict }) => verdict === 'scored')
  const shared = entries.filter(({ verdict }) => verdict === 'shared')
  const isFaultless = scored.length + shared.length === entries.length && entries.length > 0
  const best = turns.toSorted((a, b) => b.player.score - a.player.score)[0] ?? first
  const bonuses = Map.groupBy(
    turns.filter(({ player }) => player.bonus > 0),
    ({ round, player }) => `${bonusName(round, player)}: a bonus of ${showChange(player.bonus)}`,
  )
  return [
    isFaultless && `Every ${noun} that you wrote was right.`,
    scored.length > 0 && `You scored with ${counted(scored.length, noun)}: ${listSome(scored)}.`,
    shared.length > 0 &&
      `${counted(shared.length, noun)} ${plural(shared.length, 'was', 'were')} right, but struck out as shared: ${listSome(shared)}.`,
    ...[...bonuses].map(([bonus, won]) => `${bonus} in ${showRounds(won.map(({ round }) => round.number))}.`),
    turns.length > 1 &&
      best.player.score > 0 &&
      `Your best round was round ${best.round.number}, with ${counted(best.player.score, 'point')}.`,
  ].filter((line) => line !== false)
}

const tips = {
  'not-on-board':
    'Trace each word with a finger: every letter must touch the one before, and no die serves twice.',
  'not-a-word':
    'Check the spelling of a word that you are not sure of. Names and abbreviations do not count.',
  'too-short':
    'Count the letters before you write. A short word often grows with an ending such as -S or -ED.',
  wrong: 'Before you move on, work each sum out again and point at each of its dice.',
  repeat: 'Glance down your list before you add to it: the same answer counts only once.',
  idle: 'Keep the target in sight: a true sum scores only when it makes a number that you still need.',
}

/** Advice on the commonest kind of mistake. A ruling is not the player's fault. */
export function tipFor(entries: TurnEntry[]): string | undefined {
  const times = (verdict: string): number =>
    entries.filter((entry) => entry.verdict === verdict && !entry.ruled && !entry.unchecked).length
  const [commonest] = Object.entries(tips).sort(([a], [b]) => times(b) - times(a))
  return commonest && times(commonest[0]) > 0 ? commonest[1] : undefined
}

const mostRoundsToLearnFrom = 3

/** A few finds from the player's latest rounds that have any. */
export function lessonsFor(turns: Turn[]): { round: ReportRound; finds: MissedAnswer[] }[] {
  // Lazily, since each round takes a search.
  const latest = Iterator.from(turns.toReversed())
    .map(({ round, player }) => {
      const own = missedAt(round).toLearn.filter(({ playerIds }) => playerIds?.includes(player.id) ?? true)
      return { round, finds: own.slice(0, gameOf(round.setup).practice.count) }
    })
    .filter(({ finds }) => finds.length > 0)
    .take(mostRoundsToLearnFrom)
  return [...latest].reverse()
}
