import type { Message } from '../messages/message.ts'
import type { Names } from '../verdicts/facts.ts'
import { explain } from '../verdicts/reason.ts'
import type { MistakeKind } from './mistakes.ts'
import { nameOfRound, type PlayedRound, type RoundName } from './progress.ts'
import { unspoken } from './work.ts'

export interface MistakeExample {
  text: string
  why: Message
  /** How many wrote it. */
  players: number
}

export interface CommonMistake {
  kind: MistakeKind
  playerIds: number[]
  times: number
  examples: MistakeExample[]
}

const mostExamples = 3

const writersOf = (made: { playerId: number }[]): number[] => [
  ...new Set(made.map(({ playerId }) => playerId)),
]

/** The kinds that most of these players made come first, and so do the examples that most wrote, then the latest. */
export function commonMistakes(
  rounds: readonly PlayedRound[],
  playerIds: readonly number[],
  names: Names,
): CommonMistake[] {
  const made = rounds
    .toReversed()
    .flatMap(({ works }) =>
      playerIds.flatMap(
        (playerId) => works.get(playerId)?.mistakes.map((mistake) => ({ ...mistake, playerId })) ?? [],
      ),
    )
  return [...Map.groupBy(made, ({ kind }) => kind)]
    .map(([kind, ofKind]) => ({
      kind,
      playerIds: writersOf(ofKind),
      times: ofKind.length,
      examples: [...Map.groupBy(ofKind, ({ text }) => text.replaceAll(' ', '')).values()]
        .filter(([first]) => first!.text !== unspoken)
        .map((same) => ({ ...same[0]!, players: writersOf(same).length }))
        .sort((a, b) => b.players - a.players)
        .slice(0, mostExamples)
        .map(({ text, reason, players }) => ({ text, players, why: explain(reason, names) })),
    }))
    .sort((a, b) => b.playerIds.length - a.playerIds.length || b.times - a.times)
}

export interface WeeksWords extends RoundName {
  /** Those who handed something in. */
  presentIds: number[]
  /** The most found first. */
  words: { text: string; finderIds: number[] }[]
}

/** For each round that had words of the week, which of these players found each. */
export function weeksWords(rounds: readonly PlayedRound[], playerIds: readonly number[]): WeeksWords[] {
  return rounds
    .filter(({ targets }) => targets.length > 0)
    .map((round) => {
      const presentIds = playerIds.filter((id) => round.works.has(id))
      const words = round.targets.map(({ subject, text }) => ({
        text,
        finderIds: presentIds.filter((id) =>
          round.works.get(id)!.finds.some((find) => find.subject === subject),
        ),
      }))
      return {
        ...nameOfRound(round),
        presentIds,
        words: words.sort((a, b) => b.finderIds.length - a.finderIds.length),
      }
    })
}
