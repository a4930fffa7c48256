import type { Game } from '../games/game.ts'
import { sum } from '../numbers.ts'
import { isValid, type JudgedEntry, type JudgedPlayer } from '../verdicts/verdict.ts'
import { mistakeIn, type Mistake } from './mistakes.ts'

/** A valid answer, whether or not it was struck out. */
export interface Find {
  subject: string
  text: string
  /** A word's letters, or a sum's dice. */
  size: number
  /** It had rivals at its table, and none of them has it. */
  isOwn: boolean
}

/** What one player did in one round, boiled down to what shows their learning. */
export interface Work {
  points: number
  finds: Find[]
  mistakes: Mistake[]
  /** Readings that are still unsure, or would be mistakes if a person had confirmed them. */
  unchecked: number
}

export const unspoken = '•••'

/** By player id. Those who were absent have none. It is shown to a class, so an offensive word counts but is not spelt out. */
export function workAt(
  present: readonly JudgedPlayer[],
  game: Game,
  isOffensive: (subject: string) => boolean,
): Map<number, Work> {
  const finders = Map.groupBy(
    present.flatMap(({ entries }) => entries.filter(isValid)),
    ({ subject }) => subject,
  )
  const textOf = ({ text, proper = text, subject }: JudgedEntry): string =>
    isOffensive(subject) ? unspoken : game.showEntry(proper)
  const findOf = (entry: JudgedEntry): Find => ({
    subject: entry.subject,
    text: textOf(entry),
    size: game.usesDictionary ? entry.subject.replace(/\P{L}/gu, '').length : (entry.path?.length ?? 0),
    isOwn: present.length > 1 && !entry.sharedWith && finders.get(entry.subject)!.length === 1,
  })
  return new Map(
    present.map(({ id, score, entries }) => [
      id,
      {
        points: score,
        finds: entries.filter(isValid).map(findOf),
        mistakes: entries.flatMap((entry) => {
          const mistake = mistakeIn(entry)
          return mistake ? { ...mistake, text: textOf(entry) } : []
        }),
        unchecked: entries.filter(
          (entry) => entry.verdict === 'unsure' || (entry.unchecked && !isValid(entry)),
        ).length,
      },
    ]),
  )
}

export const validIn = (works: readonly Work[]): number => sum(works.map(({ finds }) => finds.length))
export const mistakesIn = (works: readonly Work[]): number =>
  sum(works.map(({ mistakes }) => mistakes.length))

/** The percentage of answers that were valid, or null with no answers. It is 100 only without any mistake. */
export function accuracyOf(works: readonly Work[]): number | null {
  const [valid, mistakes] = [validIn(works), mistakesIn(works)]
  if (valid + mistakes === 0) return null
  return Math.min(Math.round((100 * valid) / (valid + mistakes)), mistakes > 0 ? 99 : 100)
}

/** The first of those with the highest value. */
export const highest = <Item>(items: readonly Item[], valueOf: (item: Item) => number): Item | undefined =>
  items.reduce<Item | undefined>(
    (best, item) => (best && valueOf(best) >= valueOf(item) ? best : item),
    undefined,
  )
