import type { Candidate } from '../reading.ts'

/** Anything on a player's list that may be one of several texts. */
interface Held {
  player: number
  candidates: readonly Candidate[]
}

/** A player who may have some text. */
export interface Finder {
  player: number
  chance: number
  /** The entries that may be it. */
  entries: { held: Held; chance: number }[]
}

/** By text, its likeliest finder first. */
export type Holdings = ReadonlyMap<string, readonly Finder[]>

/** A chance too small to be worth weighing. */
export const negligible = 0.001

export function holdingsOf(all: readonly Held[]): Holdings {
  const holdings = new Map<string, Finder[]>()
  for (const held of all) {
    for (const { text, chance } of held.candidates) {
      if (chance < negligible || text === '') continue
      let finders = holdings.get(text)
      if (!finders) holdings.set(text, (finders = []))
      let finder = finders.find(({ player }) => player === held.player)
      if (!finder) finders.push((finder = { player: held.player, chance: 0, entries: [] }))
      finder.chance += chance * (1 - finder.chance)
      finder.entries.push({ held, chance })
    }
  }
  for (const finders of holdings.values()) finders.sort((a, b) => b.chance - a.chance || a.player - b.player)
  return holdings
}

/** The chance that the entry's own player has the text in another entry. */
export function chanceOfRepeat(finders: readonly Finder[], entry: Held): number {
  let none = 1
  for (const { held, chance } of finders.find(({ player }) => player === entry.player)?.entries ?? [])
    if (held !== entry) none *= 1 - chance
  return 1 - none
}
