import type { Decision, TeamFinds } from '../round.ts'
import type { Names } from './facts.ts'
import type { Reason } from './reason.ts'
import { message, type Message } from '../messages/message.ts'

export const verdicts = [
  'unsure',
  'too-short',
  'not-on-board',
  'not-a-word',
  'wrong',
  'idle',
  'repeat',
  'shared',
  'scored',
] as const
export type Verdict = (typeof verdicts)[number]

export const verdictLabels: Record<Verdict, Message> = {
  unsure: message('verdicts.unsure'),
  'too-short': message('verdicts.tooShort'),
  'not-on-board': message('verdicts.notOnBoard'),
  'not-a-word': message('verdicts.notAWord'),
  wrong: message('verdicts.wrong'),
  idle: message('verdicts.idle'),
  repeat: message('verdicts.repeat'),
  shared: message('verdicts.shared'),
  scored: message('verdicts.scored'),
}

type Judged = { verdict: Verdict }

/** No ruling makes a word longer, or puts it on the board. */
export const canBeAllowed = ({ verdict }: Judged): boolean =>
  verdict !== 'too-short' && verdict !== 'not-on-board'

/** Right, whether or not it was struck out as shared. */
export const isValid = ({ verdict }: Judged): boolean => verdict === 'scored' || verdict === 'shared'

export const isFault = (entry: Judged): boolean =>
  entry.verdict === 'wrong' || entry.verdict === 'not-a-word' || !canBeAllowed(entry)

/** A sum that cannot be read. Allowing it says nothing of what it makes or repeats, until it has a `meant`. */
export function needsMeaning({ reason }: Pick<JudgedEntry, 'reason'>): boolean {
  const { code } = (reason.code === 'ruled' && reason.because) || reason
  return code === 'unreadable' || code === 'meant-as'
}

/** Shown with a line through it. */
export const isStruckOut = ({ verdict }: Judged): boolean => verdict === 'shared' || verdict === 'repeat'

export interface JudgedEntry {
  id: number
  text: string
  /** The word as its language writes it, where the player wrote it otherwise: bär for BAER. */
  proper?: string
  verdict: Verdict
  points: number
  reason: Reason
  /** What a ruling covers: entries with the same subject are the same word or the same calculation. */
  subject: string
  /** The dice it uses, counted by rows from 0. For a word that is not on the board, as far as the chain goes. */
  path?: number[]
  /** The other players who have it. */
  sharedWith?: number[]
  /** The entry that it repeats. */
  repeatOf?: number
  /** A calculation worked out, one step a line. */
  working?: string[]
  /** The calculation with the brackets that would make it right. */
  bracketed?: string
  /** The game master's ruling, where it changed the verdict. */
  ruled?: Decision
  /** Judged at the best guess of a doubtful reading that nobody looked at, so a fault may be the reader's. */
  unchecked?: boolean
  /** One of the round's target words, found. Its points include the bonus, even if it is `shared`. */
  isTarget?: boolean
}

/** An entry as screens show it. */
export const shownText = ({ text, proper = text }: Pick<JudgedEntry, 'text' | 'proper'>): string => proper

export interface JudgedPlayer {
  id: number
  name: string
  /** Includes the bonus. */
  score: number
  bonus: number
  entries: JudgedEntry[]
  /** No sheet was handed in, so the score is no result. An empty one that was handed in scores 0. */
  absent?: boolean
}

export interface JudgedTeam extends TeamFinds {
  /** Includes the bonus. */
  score: number
  bonus: number
}

export interface RoundResult {
  /** Some entry is still unsure. */
  provisional: boolean
  players: JudgedPlayer[]
  teams?: JudgedTeam[]
}

/** The names and texts for the reasons of these players' entries. */
export function namesOf(
  players: readonly { id: number; name: string; entries: readonly { id: number; text: string }[] }[],
): Names {
  const names = new Map(players.map(({ id, name }) => [id, name]))
  const texts = new Map(players.flatMap(({ entries }) => entries.map(({ id, text }) => [id, text])))
  return {
    player: (id) => names.get(id) ?? message('verdicts.someone'),
    entry: (id) => texts.get(id) ?? message('verdicts.anotherEntry'),
  }
}
