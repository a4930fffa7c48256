import type { MissedAnswer } from '../../shared/games/game.ts'
import { gameOf } from '../../shared/games/registry.ts'
import { describeGoal } from '../../shared/tournament/goal.ts'
import { ranked } from '../../shared/tournament/standings.ts'
import type { JudgedEntry, Verdict } from '../../shared/verdicts/verdict.ts'
import { counted, listOf, plural } from '../../shared/wording.ts'
import type { ReportPlayer, ReportRound, ReportTournament } from './data.ts'

export const showDate = (time: number): string =>
  new Date(time).toLocaleDateString('en-GB', { dateStyle: 'long' })

export const nounOf = ({ setup }: ReportRound): string => gameOf(setup).terms.entry

export const showEntry = ({ setup }: ReportRound, text: string): string =>
  gameOf(setup).showEntry(text) || '?'

export const showFind = ({ text, points }: MissedAnswer): string =>
  points === undefined ? text : `${text.toUpperCase()} (${points})`

export const withVerdict = <Entry extends JudgedEntry>(entries: Entry[], verdict: Verdict): Entry[] =>
  entries.filter((entry) => entry.verdict === verdict)

export const bonusName = ({ setup }: ReportRound, player: ReportPlayer): string =>
  gameOf(setup).bonusName?.(setup, player) ?? 'Bonus'

export const describeGame = (round: ReportRound): string => gameOf(round.setup).describe(round)

export const describeSeat = ({ setup }: ReportRound, { seat }: ReportPlayer): string[] => [
  ...(seat.team ? [`team ${seat.team}`] : []),
  ...gameOf(setup).describeSeat(setup, seat),
]

/** The rules and the dictionary that judged the round, a paragraph each. */
export function describeJudging(round: ReportRound): string[] {
  const {
    setup,
    rules: { seconds },
    dictionary,
  } = round
  const time = seconds % 60 === 0 ? counted(seconds / 60, 'minute') : counted(seconds, 'second')
  const rules = gameOf(setup).describeRules(round)
  const paragraphs = rules.with(-1, `${rules.at(-1)} Time: ${time}.`)
  if (!dictionary) return paragraphs
  const { label, count, hash } = dictionary
  return [...paragraphs, `Dictionary: ${label}, ${counted(count, 'word')}, SHA-256 ${hash.slice(0, 12)}…`]
}

export const rankedPlayers = ({ players }: ReportRound) => ranked(players, ({ score }) => score)

export function showRounds(numbers: number[]): string {
  const distinct = [...new Set(numbers)]
  return `${plural(distinct.length, 'round')} ${listOf(distinct)}`
}

export const roundTitle = ({ number, table, isFinal }: ReportRound): string =>
  `Round ${number}${isFinal ? ', the final' : table === null ? '' : `, table ${table}`}`

export type RoundColumn = Pick<ReportRound, 'number' | 'counts' | 'provisional'>

/** The rounds that make up the totals, each once however many tables it had. */
export const roundColumns = (rounds: ReportRound[]): RoundColumn[] =>
  [
    ...Map.groupBy(
      rounds.filter(({ isFinal }) => !isFinal),
      ({ number }) => number,
    ),
  ].map(([number, tables]) => ({
    number,
    counts: tables.every(({ counts }) => counts),
    provisional: tables.some(({ provisional }) => provisional),
  }))

export const describeTournament = ({ goal, startedAt }: ReportTournament): string =>
  `${describeGoal(goal)} · begun ${showDate(startedAt)}`

/** What a reader must know before trusting the figures. */
export function caveatsOf({ rounds, decidedAfter }: ReportTournament): string[] {
  const unsettled = rounds.filter(({ provisional }) => provisional).map(({ number }) => number)
  const uncounted = rounds.filter(({ counts }) => !counts).map(({ number }) => number)
  return [
    unsettled.length > 0 &&
      `Provisional: there are unsure entries or unread sheets in ${showRounds(unsettled)}. They score nothing until the game master settles them.`,
    uncounted.length > 0 &&
      (decidedAfter === null || rounds.some(({ isFinal }) => isFinal)
        ? `The goal was reached before ${showRounds(uncounted)}, which ${plural(new Set(uncounted).size, 'does', 'do')} not count.`
        : `The tournament was won in round ${decidedAfter}, so later rounds do not count.`),
  ].filter((caveat) => caveat !== false)
}

export const footerOf = ({ name, rounds }: ReportTournament, ...about: string[]): string =>
  [...(rounds.some(({ provisional }) => provisional) ? ['Provisional'] : []), ...about, name].join(' · ')
