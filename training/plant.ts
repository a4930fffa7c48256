import { neighboursOf } from '../src/shared/games/boggle/dice.ts'
import { shakeBoard } from '../src/shared/games/boggle/editions.ts'
import type { LanguageName } from '../src/shared/languages/names.ts'
import type { Board } from '../src/shared/round.ts'

export const shuffled = <T>(items: Iterable<T>, random: () => number): T[] =>
  Array.from(items, (item) => ({ item, order: random() }))
    .sort((a, b) => a.order - b.order)
    .map(({ item }) => item)

/** A shaken board with as many of the words laid into it as fit, the first first. They are as the dice spell them. */
export function boardWith(words: string[], random: () => number, language: LanguageName = 'en'): Board {
  const shaken = shakeBoard('boggle', random, language)
  const neighbours = neighboursOf(shaken).map((dice) => shuffled(dice, random))
  const planted = new Map<number, string>()

  function pathFor(word: string, path: number[]): number[] | undefined {
    if (path.length === word.length) return path
    const near = path.length > 0 ? neighbours[path.at(-1)!]! : shuffled(shaken.keys(), random)
    // Dice that show the letter already leave the most room for other words.
    for (const face of [word[path.length], undefined])
      for (const die of near) {
        const found = planted.get(die) === face && !path.includes(die) && pathFor(word, [...path, die])
        if (found) return found
      }
    return undefined
  }

  for (const word of words) pathFor(word, [])?.forEach((die, at) => planted.set(die, word[at]!))
  return shaken.map((face, die) => planted.get(die) ?? face)
}
