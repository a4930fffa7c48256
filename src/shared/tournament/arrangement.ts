import { z } from 'zod'
import { limits } from '../limits.ts'

/** `mix` has people meet new opponents, `keep` repeats the last round's tables, and `teams` seats teammates together. */
export const seatingMethods = ['mix', 'random', 'standings', 'keep', 'teams'] as const
export type SeatingMethod = (typeof seatingMethods)[number]

export const seatingLabels: Record<SeatingMethod, string> = {
  mix: 'To meet new opponents',
  random: 'At random',
  standings: 'By the standings',
  keep: 'As in the round before',
  teams: 'Teammates together',
}

const seats = (what: string) => {
  const message = `${what} from 2 to ${limits.players} players.`
  return z.int(message).min(2, message).max(limits.players, message)
}

/** How a class or a club is run. */
export const arrangementSchema = z.strictObject({
  /** The most players at a table. Null seats everyone at one. */
  tableSize: seats('A table seats').nullable(),
  seating: z.enum(seatingMethods),
  /** All the tables play the same dice. */
  sharedBoard: z.boolean(),
  ranking: z.enum(['points', 'places']),
  /** How many go on to a final once the goal is reached. */
  finalists: seats('A final seats').nullable(),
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

export const roundName = ({ number, isFinal }: { number: number; isFinal: boolean }): string =>
  isFinal ? 'The final' : `Round ${number}`

/** What decides the standings, a sentence each, where that is more than plain points. */
export function describeRanking({
  ranking,
  finalists,
}: Pick<Arrangement, 'ranking' | 'finalists'>): string[] {
  const places = [
    'First at a table earns as many place points as the round’s largest table has players, second earns one fewer, and so on. Level players share the higher place.',
    'Place points decide the standings, and points scored break ties. Players level on both share a rank.',
  ]
  const final = [
    `The top ${finalists}, and anyone level with the last of them, play a final. Its points alone decide the top places, and the standings before it break ties.`,
  ]
  return [...(ranking === 'places' ? places : []), ...(finalists ? final : [])]
}
