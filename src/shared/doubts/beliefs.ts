import { foldWord } from '../games/boggle/word.ts'
import { gameOf } from '../games/registry.ts'
import { chanceOfNone, type Candidate, type Reading } from '../reading.ts'
import type { Round, Written } from '../round.ts'

/** What one entry may be. An entry that a person typed or answered has one candidate, which is certain. */
export interface Belief {
  entry: Written
  player: number
  /** Only for an entry that no person has answered. */
  reading?: Reading
  /** Likeliest first. */
  candidates: Candidate[]
}

/** For each text, the chance that each player has it, and the entries that may be it. */
export type Holdings = Map<string, { belief: Belief; chance: number }[]>

/** A player seldom writes the same thing twice. */
const writtenTwice = 0.05

/**
 * A word is likelier by this much for each other player who has it, up to `mostFinders`. Real lists agree far
 * more, but a word that nobody else has is the one that scores, and larger odds would misread it.
 */
const perFinder = 2
const mostFinders = 3

function inkBelief(entry: Written, player: number, reading: Reading | undefined): Belief {
  const unanswered = entry.machineRead ? reading : undefined
  const chance = entry.unsure ? (unanswered?.confidence ?? 0) : 1
  const candidates = unanswered?.candidates ?? [{ text: foldWord(entry.text), chance, ink: 1 }]
  return { entry, player, reading: unanswered, candidates }
}

export function holdingsOf(beliefs: readonly Belief[]): Holdings {
  const holdings: Holdings = new Map()
  for (const belief of beliefs) {
    for (const { text, chance } of belief.candidates) {
      const holders = holdings.get(text)
      if (holders) holders.push({ belief, chance })
      else if (text !== '') holdings.set(text, [{ belief, chance }])
    }
  }
  return holdings
}

/** By player, the chance of having this text in some entry other than `apart`. */
export function findersOf(text: string, holdings: Holdings, apart: Belief): Map<number, number> {
  const finders = new Map<number, number>()
  for (const { belief, chance } of holdings.get(text) ?? []) {
    if (belief !== apart)
      finders.set(belief.player, 1 - (1 - (finders.get(belief.player) ?? 0)) * (1 - chance))
  }
  return finders
}

function oddsFromLists(text: string, belief: Belief, holdings: Holdings, withOthers: boolean): number {
  let [own, others] = [0, 0]
  for (const [player, chance] of findersOf(text, holdings, belief)) {
    if (player === belief.player) own = chance
    else if (withOthers) others += chance
  }
  return (1 - own * (1 - writtenTwice)) * (1 + perFinder * Math.min(mostFinders, others))
}

/** Bayes' rule. The rounding keeps the order in which chances were added up from deciding a tie. */
export function reweigh(candidates: readonly Candidate[], oddsOf: (text: string) => number): Candidate[] {
  const weights = candidates.map(({ text, chance }) => chance * oddsOf(text))
  const total = weights.reduce((sum, weight) => sum + weight, chanceOfNone(candidates))
  return candidates
    .map(({ text, ink }, at) => ({ text, ink, chance: Math.round((1e9 * weights[at]!) / total) / 1e9 }))
    .sort((a, b) => b.chance - a.chance)
}

/**
 * Weighs each reading against the rest of the table. Every entry is weighed against what the ink of the others
 * says, never against their results, so no guess can vouch for itself and the order of hand-in changes nothing.
 */
export function beliefsOf({ setup, players }: Round, readings: ReadonlyMap<number, Reading>): Belief[] {
  const beliefs = players.flatMap(({ id, entries }) =>
    entries.map((entry) => inkBelief(entry, id, readings.get(entry.id))),
  )
  const holdings = holdingsOf(beliefs)
  // The sums of other players are mostly true, so they would draw a false one towards its true neighbour.
  const withOthers = gameOf(setup).usesDictionary
  return beliefs.map((belief) => {
    if (!belief.reading?.candidates) return belief
    const oddsOf = (text: string): number => oddsFromLists(text, belief, holdings, withOthers)
    return { ...belief, candidates: reweigh(belief.candidates, oddsOf) }
  })
}
