import type { MissedAnswer } from '../../shared/games/game.ts'
import { gameOf } from '../../shared/games/registry.ts'
import { isFault } from '../../shared/verdicts/verdict.ts'
import { message, type Fact, type Message, type PlainCode } from '../../shared/messages/message.ts'
import type { ReportEntry, ReportPlayer, ReportRound } from './data.ts'
import { missedAt } from './missed.ts'
import { bonusName, entryCodesOf, roundFacts, showEntry } from './wording.ts'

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
function listSome(entries: TurnEntry[]): Fact[] {
  const worth = (entry: TurnEntry): number => gameOf(entry.round.setup).meritOf(entry)
  const shown = entries
    .toSorted((a, b) => worth(b) - worth(a))
    .map(
      (entry) =>
        showEntry(entry.round, entry) +
        (gameOf(entry.round.setup).pointsDiffer && entry.points > 1 ? ` (${entry.points})` : ''),
    )
  const distinct = [...Map.groupBy(shown, (text) => text)].map(([text, { length }]) =>
    length > 1 ? message('reports.inRounds', { text, count: length }) : text,
  )
  const rest = distinct.length - mostListed
  return [...distinct.slice(0, mostListed), ...(rest > 0 ? [message('reports.more', { count: rest })] : [])]
}

/** Only what is true, so it may be little. */
export function praiseFor(turns: Turn[]): Message[] {
  const [first] = turns
  if (!first) return []
  const codes = entryCodesOf(first.round)
  const entries = entriesOf(turns)
  const scored = entries.filter(({ verdict }) => verdict === 'scored')
  const shared = entries.filter(({ verdict }) => verdict === 'shared')
  const isFaultless = scored.length + shared.length === entries.length && entries.length > 0
  const best = turns.toSorted((a, b) => b.player.score - a.player.score)[0] ?? first
  const bonuses = Map.groupBy(
    turns.filter(({ player }) => player.bonus > 0),
    ({ round, player }) => JSON.stringify([bonusName(round, player), player.bonus]),
  )
  return [
    isFaultless && message(codes.allRight),
    scored.length > 0 && message(codes.scored, { count: scored.length, list: listSome(scored) }),
    shared.length > 0 && message(codes.shared, { count: shared.length, list: listSome(shared) }),
    ...[...bonuses.values()].map((won) => {
      const { round, player } = won[0]!
      return message('reports.bonusWon', {
        bonus: bonusName(round, player),
        points: player.bonus,
        ...roundFacts(won.map(({ round }) => round.number)),
      })
    }),
    turns.length > 1 &&
      best.player.score > 0 &&
      message('reports.bestRound', { round: best.round.number, count: best.player.score }),
  ].filter((line) => line !== false)
}

const tips: Record<string, PlainCode> = {
  'not-on-board': 'reports.tipNotOnBoard',
  'not-a-word': 'reports.tipNotAWord',
  'too-short': 'reports.tipTooShort',
  wrong: 'reports.tipWrong',
  repeat: 'reports.tipRepeat',
  idle: 'reports.tipIdle',
}

/** Advice on the commonest kind of mistake. A ruling is not the player's fault. */
export function tipFor(entries: TurnEntry[]): Message | undefined {
  const times = (verdict: string): number =>
    entries.filter((entry) => entry.verdict === verdict && !entry.ruled && !entry.unchecked).length
  const [commonest] = Object.entries(tips).sort(([a], [b]) => times(b) - times(a))
  return commonest && times(commonest[0]) > 0 ? message(commonest[1]) : undefined
}

const mostRoundsToLearnFrom = 3

/** A few finds from the player's latest rounds that have any. */
export function lessonsFor(
  turns: Turn[],
  tables: readonly ReportRound[],
): { round: ReportRound; finds: MissedAnswer[] }[] {
  // Lazily, since each round takes a search.
  const latest = Iterator.from(turns.toReversed())
    .map(({ round, player }) => {
      const own = missedAt(round, tables).toLearn.filter(
        ({ playerIds }) => playerIds?.includes(player.id) ?? true,
      )
      return { round, finds: own.slice(0, gameOf(round.setup).practice.count) }
    })
    .filter(({ finds }) => finds.length > 0)
    .take(mostRoundsToLearnFrom)
  return [...latest].reverse()
}
