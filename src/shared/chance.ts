/** Gives numbers from 0 up to but not including 1. */
export type Random = () => number

/** The same seed gives the same numbers on every computer. It is a counter passed through MurmurHash3's mixer. */
export function seededRandom(seed: number): Random {
  let state = (seed ^ Math.imul(Math.floor(seed / 2 ** 32), 0x2545f491)) >>> 0
  return () => {
    state = (state + 0x9e3779b9) >>> 0
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b)
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35)
    return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32
  }
}

export const below = (count: number, random: Random): number => Math.floor(random() * count)

export const pickOne = <Item>(items: readonly Item[], random: Random): Item =>
  items[below(items.length, random)]!
