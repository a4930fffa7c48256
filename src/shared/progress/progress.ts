import type { Game } from '../games/game.ts'
import type { LanguageName } from '../languages/names.ts'
import { message, type Message } from '../messages/message.ts'
import { accuracyOf, highest, mistakesIn, validIn, type Find, type Work } from './work.ts'

/** A round, with the work of all its closed tables. */
export interface PlayedRound {
  id: number
  tournamentId: number
  tournament: string
  number: number
  /** When its first table was closed. */
  at: number
  language: LanguageName
  provisional: boolean
  /** The week's words that were on its dice. */
  targets: Pick<Find, 'subject' | 'text'>[]
  works: Map<number, Work>
}

export type RoundName = Pick<PlayedRound, 'id' | 'tournament' | 'number' | 'at'>

export const nameOfRound = ({ id, tournament, number, at }: RoundName): RoundName => ({
  id,
  tournament,
  number,
  at,
})

export interface Figures {
  valid: number
  mistakes: number
  accuracy: number | null
  unchecked: number
  points: number
}

export interface RoundProgress extends RoundName, Figures {
  /** Words that the player had never found before, longest first. */
  firstFinds: string[]
}

export interface PersonalBest {
  said: Message
  at: number
}

export interface Progress extends Figures {
  /** Those that the player took part in, oldest first. */
  rounds: RoundProgress[]
  bests: PersonalBest[]
  provisional: boolean
}

const figuresOf = (works: Work[]): Figures => ({
  valid: validIn(works),
  mistakes: mistakesIn(works),
  accuracy: accuracyOf(works),
  unchecked: works.reduce((all, { unchecked }) => all + unchecked, 0),
  points: works.reduce((all, { points }) => all + points, 0),
})

function bestsOf(turns: { at: number; work: Work }[], { terms }: Game): PersonalBest[] {
  const isWord = terms.entry === 'word'
  const bests: PersonalBest[] = []
  function note(valueOf: (work: Work) => number, say: (count: number, work: Work) => Message): void {
    const best = highest(turns, ({ work }) => valueOf(work))
    if (best && valueOf(best.work) > 0) bests.push({ at: best.at, said: say(valueOf(best.work), best.work) })
  }
  const largest = ({ finds }: Work): Find | undefined => highest(finds, ({ size }) => size)
  note(
    ({ finds }) => finds.length,
    (count) => message(isWord ? 'progress.mostWords' : 'progress.mostSums', { count }),
  )
  note(
    (work) => largest(work)?.size ?? 0,
    (_, work) =>
      message(isWord ? 'progress.longestWord' : 'progress.mostDice', { text: largest(work)!.text }),
  )
  note(
    ({ finds, mistakes }) => (mistakes.length === 0 ? finds.length : 0),
    (count) => message('progress.mostWithoutMistake', { count }),
  )
  note(
    ({ points }) => points,
    (count) => message('progress.mostPoints', { count }),
  )
  return bests
}

/** `history` is oldest first. Its rounds that are not `wanted` only say which words were known already. */
export function progressOf(
  playerId: number,
  history: readonly PlayedRound[],
  game: Game,
  isWanted: (round: PlayedRound) => boolean = () => true,
): Progress {
  const knownIn = new Map<LanguageName, Set<string>>()
  const turns = history.flatMap((round) => {
    const work = round.works.get(playerId)
    if (!work) return []
    const known = knownIn.get(round.language) ?? new Set()
    knownIn.set(round.language, known)
    const fresh = game.usesDictionary ? work.finds.filter(({ subject }) => !known.has(subject)) : []
    for (const { subject } of fresh) known.add(subject)
    return isWanted(round) ? { ...round, work, fresh } : []
  })
  return {
    ...figuresOf(turns.map(({ work }) => work)),
    rounds: turns.map((turn) => ({
      ...nameOfRound(turn),
      ...figuresOf([turn.work]),
      firstFinds: turn.fresh.toSorted((a, b) => b.size - a.size).map(({ text }) => text),
    })),
    bests: bestsOf(turns, game),
    provisional: turns.some(({ provisional }) => provisional),
  }
}

/** Valid answers in an average round, to one decimal. Rounds that were missed are no part of it. */
export const validPerRound = ({ valid, rounds }: Pick<Progress, 'valid' | 'rounds'>): number | null =>
  rounds.length > 0 ? Math.round((10 * valid) / rounds.length) / 10 : null
