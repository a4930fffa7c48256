import type { Message } from '../messages/message.ts'

export interface ExploredAnswer {
  text: string
  /** A word as the dice spell it, to look it up by. */
  word?: string
  /** Ways to make it: between them, they touch every die that can be part of it. */
  paths: number[][]
  isRare?: boolean
  finderIds: number[]
  /** Those whom it would have served, where that is not everyone. */
  playerIds?: number[]
}

/** All that some dice hold, words by their length and solutions by their line. Never anything offensive. */
export interface Exploration {
  faces: readonly (string | number)[]
  groups: { title: Message; answers: ExploredAnswer[] }[]
  /** False where there are too many to find them all. */
  isComplete: boolean
}
