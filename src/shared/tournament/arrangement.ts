import { z } from 'zod'
import { limits } from '../limits.ts'
import { message, type Message } from '../messages/message.ts'

/** `mix` has people meet new opponents, `keep` repeats the last round's tables, and `teams` seats teammates together. */
export const seatingMethods = ['mix', 'random', 'standings', 'keep', 'teams'] as const
export type SeatingMethod = (typeof seatingMethods)[number]

export const seatingLabels: Record<SeatingMethod, Message> = {
  mix: message('tournament.seatToMix'),
  random: message('tournament.seatAtRandom'),
  standings: message('tournament.seatByStandings'),
  keep: message('tournament.seatAsBefore'),
  teams: message('tournament.seatByTeam'),
}

const seats = z.int().min(2).max(limits.players)

/** How a class or a club is run. */
export const arrangementSchema = z.strictObject({
  /** The most players at a table. Null seats everyone at one. */
  tableSize: seats.nullable(),
  seating: z.enum(seatingMethods),
  /** All the tables play the same dice. */
  sharedBoard: z.boolean(),
  ranking: z.enum(['points', 'places']),
  /** How many go on to a final once the goal is reached. */
  finalists: seats.nullable(),
})
export type Arrangement = z.infer<typeof arrangementSchema>

export const oneTable: Arrangement = {
  tableSize: null,
  seating: 'mix',
  sharedBoard: false,
  ranking: 'points',
  finalists: null,
}

export const usualTableSize = 4
/** With more than this on one board, few words are anyone's own. */
export const crowdedBoard = 8

export const roundName = ({ number, isFinal }: { number: number; isFinal: boolean }): Message =>
  isFinal ? message('tournament.final') : message('tournament.round', { number })

/** What decides the standings, a sentence each, where that is more than plain points. */
export function describeRanking({
  ranking,
  finalists,
}: Pick<Arrangement, 'ranking' | 'finalists'>): Message[] {
  return [
    ...(ranking === 'places'
      ? [message('tournament.placePoints'), message('tournament.placePointsDecide')]
      : []),
    ...(finalists ? [message('tournament.finalDecides', { finalists })] : []),
  ]
}
