import { listOf } from '../../shared/games/foggle/phrases.ts'
import { describeGoal } from '../../shared/tournament/goal.ts'
import type { JudgedEntry, Verdict } from '../../shared/verdicts/verdict.ts'
import type { Find, ReportHand, ReportRound, ReportTournament } from './data.ts'

export const showNumber = (number: number): string => (number < 0 ? `−${-number}` : String(Math.abs(number)))

export const showChange = (number: number): string => `${number > 0 ? '+' : ''}${showNumber(number)}`

export const counted = (number: number, noun: string): string =>
  `${number.toLocaleString('en').replace('-', '−')} ${noun}${Math.abs(number) === 1 ? '' : 's'}`

export const showDate = (time: number): string =>
  new Date(time).toLocaleDateString('en-GB', { dateStyle: 'long' })

export const isBoggle = ({ setup }: ReportRound): boolean => setup.game === 'boggle'

export const nounOf = (round: ReportRound): string => (isBoggle(round) ? 'word' : 'sum')

export const showEntry = (round: ReportRound, text: string): string =>
  (isBoggle(round) ? text.toUpperCase() : text) || '?'

export const showFind = ({ text, points }: Find): string =>
  points === undefined ? text : `${text.toUpperCase()} (${points})`

export const withVerdict = <Entry extends JudgedEntry>(entries: Entry[], verdict: Verdict): Entry[] =>
  entries.filter((entry) => entry.verdict === verdict)

export const bonusName = ({ setup }: ReportRound): string =>
  setup.game === 'lure' && setup.firstToFinish !== undefined ? 'First to finish' : 'Most correct'

/** Best first. Level players share a rank. */
export const ranked = ({ hands }: ReportRound): (ReportHand & { rank: number })[] =>
  hands
    .map((hand) => ({ ...hand, rank: 1 + hands.filter(({ score }) => score > hand.score).length }))
    .sort((a, b) => a.rank - b.rank)

/** Many names are cut short, for a line that only sums up. */
export const someNames = (names: string[], most = 4): string =>
  listOf(names.length > most ? [...names.slice(0, most - 1), `${names.length - most + 1} others`] : names)

export const showRounds = (numbers: number[]): string =>
  `round${numbers.length === 1 ? '' : 's'} ${listOf(numbers)}`

export const describeTournament = ({ goal, startedAt }: ReportTournament): string =>
  `${describeGoal(goal)} · begun ${showDate(startedAt)}`

/** What a reader must know before trusting the figures. */
export function caveatsOf({ rounds, decidedAfter }: ReportTournament): string[] {
  const unsettled = rounds.filter(({ provisional }) => provisional).map(({ number }) => number)
  return [
    unsettled.length > 0 &&
      `Provisional: there are unsure entries or unread sheets in ${showRounds(unsettled)}. They score nothing until the game master settles them.`,
    rounds.some(({ counts }) => !counts) &&
      `The tournament was won in round ${decidedAfter}, so later rounds do not count.`,
  ].filter((caveat) => caveat !== false)
}

export const footerOf = ({ name, rounds }: ReportTournament, ...about: string[]): string =>
  [...(rounds.some(({ provisional }) => provisional) ? ['Provisional'] : []), ...about, name].join(' · ')
