import type { MissedAnswer } from '../../shared/games/game.ts'
import { gameOf } from '../../shared/games/registry.ts'
import type { Words } from '../../shared/messages/words.ts'
import { ranked } from '../../shared/tournament/standings.ts'
import type { JudgedEntry, Verdict } from '../../shared/verdicts/verdict.ts'
import { message, sentences, type Message } from '../../shared/messages/message.ts'
import { titleOf } from '../dictionary/built-in.ts'
import type { ReportPlayer, ReportRound, ReportTournament } from './data.ts'
import type { Flow, Text } from './layout/flow.ts'

export const showDate = (time: number, { locale }: Words): string =>
  new Date(time).toLocaleDateString(locale, { dateStyle: 'long' })

export const showNumber = (n: number): Message => message('rules.number', { n })
export const showChange = (n: number): Message => message('rules.change', { n })

/** The codes that name a game's entries. */
const entryCodes = {
  word: {
    column: 'reports.word',
    faulty: 'reports.invalid',
    none: 'reports.noWords',
    written: 'reports.writtenWords',
    faults: 'reports.tallyInvalid',
    found: 'reports.foundWords',
    wrote: 'reports.wroteWords',
    allRight: 'reports.allWordsRight',
    scored: 'reports.scoredWithWords',
    shared: 'reports.sharedWords',
  },
  sum: {
    column: 'reports.sum',
    faulty: 'reports.wrong',
    none: 'reports.noSums',
    written: 'reports.writtenSums',
    faults: 'reports.tallyWrong',
    found: 'reports.foundSums',
    wrote: 'reports.wroteSums',
    allRight: 'reports.allSumsRight',
    scored: 'reports.scoredWithSums',
    shared: 'reports.sharedSums',
  },
} as const

export const entryCodesOf = ({ setup }: ReportRound) => entryCodes[gameOf(setup).terms.entry]

export const showEntry = (
  { setup }: ReportRound,
  { text, proper }: { text: string; proper?: string },
): string => gameOf(setup).showEntry(proper ?? text) || '?'

export const showFind = ({ text, points }: MissedAnswer, { t }: Words): string =>
  points === undefined ? t('rules.sum', { text }) : `${text.toUpperCase()} (${points})`

export const withVerdict = <Entry extends JudgedEntry>(entries: Entry[], verdict: Verdict): Entry[] =>
  entries.filter((entry) => entry.verdict === verdict)

export const bonusName = ({ setup }: ReportRound, player: ReportPlayer): Message =>
  gameOf(setup).bonusName?.(setup, player) ?? message('reports.bonus')

export const describeGame = (round: ReportRound): Message => gameOf(round.setup).describe(round)

export const describeSeat = ({ setup }: ReportRound, { seat }: ReportPlayer): Message[] => [
  ...(seat.team ? [message('reports.inTeam', { team: seat.team })] : []),
  ...gameOf(setup).describeSeat(setup, seat),
  ...(seat.extraSeconds ? [message('fair.extraTime', { count: seat.extraSeconds / 60 })] : []),
]

/** The rules and the dictionary that judged the round, a paragraph each. */
export function describeJudging(round: ReportRound): Message[] {
  const {
    setup,
    rules: { seconds, timed },
    dictionary,
  } = round
  const time =
    seconds % 60 === 0
      ? message('reports.minutes', { count: seconds / 60 })
      : message('reports.seconds', { count: seconds })
  const rules = gameOf(setup).describeRules(round)
  const paragraphs = rules.with(-1, sentences(rules.at(-1), timed ? time : message('reports.noTimer')))
  if (!dictionary) return paragraphs
  const { label, count, hash } = dictionary
  return [
    ...paragraphs,
    message('reports.dictionary', { label: titleOf(label), count, hash: hash.slice(0, 12) }),
  ]
}

/** Whoever was absent has no place. */
export const rankedPlayers = ({ players }: ReportRound) =>
  ranked(
    players.filter(({ absent }) => !absent),
    ({ score }) => score,
  )

/** The facts of a sentence that names one round or several. */
export function roundFacts(numbers: number[]): { rounds: number[]; count: number } {
  const rounds = [...new Set(numbers)]
  return { rounds, count: rounds.length }
}

export function roundTitle({ number, table, isFinal }: ReportRound): Message {
  if (isFinal) return message('reports.roundIsFinal', { number })
  return table === null
    ? message('tournament.round', { number })
    : message('reports.roundAtTable', { number, table })
}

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

/** What a reader must know before trusting the figures. */
export function caveatsOf({ rounds, decidedAfter }: ReportTournament): Message[] {
  const unsettled = rounds.filter(({ provisional }) => provisional).map(({ number }) => number)
  const uncounted = rounds.filter(({ counts }) => !counts).map(({ number }) => number)
  return [
    unsettled.length > 0 && message('reports.provisionalRounds', roundFacts(unsettled)),
    uncounted.length > 0 &&
      (decidedAfter === null || rounds.some(({ isFinal }) => isFinal)
        ? message('reports.afterTheGoal', roundFacts(uncounted))
        : message('reports.afterTheWin', { round: decidedAfter })),
  ].filter((caveat) => caveat !== false)
}

export const footerOf = (flow: Flow, { name, rounds }: ReportTournament, subject: Text = ''): string =>
  flow.dotted(rounds.some(({ provisional }) => provisional) && message('reports.provisional'), subject, name)
