import { spellOnDice } from '../languages/spelling.ts'
import { chanceOfNone, type Candidate, type Reading } from '../reading.ts'
import type { Round, Setup, Written } from '../round.ts'
import { lessonsOf, oddsFromHand, type Lesson } from './handwriting.ts'
import { chanceOfRepeat, holdingsOf, type Finder, type Holdings } from './holdings.ts'

/** What one entry may be. An entry that a person typed or answered has one candidate, which is certain. */
export interface Belief {
  entry: Written
  player: number
  /** Only for an entry that no person has answered. */
  reading?: Reading
  /** Likeliest first. Their texts are as the dice spell them, so that BÄR on one list is BAER on another. */
  candidates: Candidate[]
  /** The other way: a candidate as its ink has it. */
  asWritten(text: string): string
}

/** Two texts that give the same are one entry. A sum that was read is in its usual signs already. */
export const spellerFor =
  (setup: Setup) =>
  (text: string): string =>
    'board' in setup ? spellOnDice(text, setup.language) : text

/** In a game of words, whether one would score for a player. */
type Counts = (player: number, text: string) => boolean

/** A player seldom writes the same thing twice. */
const writtenTwice = 0.05

/**
 * A word is likelier by this much for each other player who has it, up to `mostFinders`. Real lists agree far
 * more, but a word that nobody else has is the one that scores, and larger odds would misread it.
 */
const perFinder = 2
const mostFinders = 3

function inkBelief(entry: Written, player: number, reading: Reading | undefined, setup: Setup): Belief {
  const unanswered = entry.machineRead ? reading : undefined
  const chance = entry.unsure ? (unanswered?.confidence ?? 0) : 1
  const spell = spellerFor(setup)
  const written = unanswered?.candidates ?? [{ text: entry.text, chance, ink: 1 }]
  return {
    entry,
    player,
    reading: unanswered,
    candidates: written.map((candidate) => ({ ...candidate, text: spell(candidate.text) })),
    asWritten: (text) => written.find((candidate) => spell(candidate.text) === text)?.text ?? text,
  }
}

function oddsFromOthers(finders: readonly Finder[], player: number): number {
  let others = 0
  for (const finder of finders) if (finder.player !== player) others += finder.chance
  return 1 + perFinder * Math.min(mostFinders, others)
}

/**
 * The other lists say which legal word a player wrote, and not whether it was a legal word at all, so their odds are
 * divided by the average. Among words that were written, that average is the harmonic mean.
 */
function usualOdds(beliefs: readonly Belief[], holdings: Holdings, counts: Counts): number {
  const inverses = beliefs.flatMap((belief) => {
    const text = belief.candidates[0]?.text ?? ''
    return counts(belief.player, text) ? 1 / oddsFromOthers(holdings.get(text) ?? [], belief.player) : []
  })
  // One unshared word is added, which keeps a short list from saying much.
  return (inverses.length + 1) / inverses.reduce((sum, inverse) => sum + inverse, 1)
}

/** What a player's answers teach about their hand. Nothing until one of them has corrected a character. */
function lessonsFrom(entries: readonly Written[], readings: ReadonlyMap<number, Reading>): Lesson[] {
  const answered = entries.filter(({ id, machineRead }) => !machineRead && readings.has(id))
  if (answered.every(({ id, text }) => readings.get(id)!.text === text)) return []
  return answered.flatMap(({ id, text }) => lessonsOf(readings.get(id)!, text))
}

/** No odds here can raise a smaller chance to one that matters. */
const slight = 1e-4

/** Bayes' rule. The rounding keeps the order in which chances were added up from deciding a tie. */
export function reweigh(candidates: readonly Candidate[], oddsOf: (text: string) => number): Candidate[] {
  const weights = candidates.map(({ text, chance }) => (chance < slight ? chance : chance * oddsOf(text)))
  const total = weights.reduce((sum, weight) => sum + weight, chanceOfNone(candidates))
  return candidates
    .map(({ text, ink }, at) => ({ text, ink, chance: Math.round((1e9 * weights[at]!) / total) / 1e9 }))
    .sort((a, b) => b.chance - a.chance)
}

/**
 * Weighs each reading against the rest of the table and its writer's corrections. Every entry is weighed against what the ink of the others
 * says, never against their results, so no guess can vouch for itself and the order of hand-in changes nothing.
 */
export function beliefsOf(
  { players, setup }: Round,
  readings: ReadonlyMap<number, Reading>,
  counts?: Counts,
): Belief[] {
  const beliefs = players.flatMap(({ id, entries }) =>
    entries.map((entry) => inkBelief(entry, id, readings.get(entry.id), setup)),
  )
  const holdings = holdingsOf(beliefs)
  const usual = counts ? usualOdds(beliefs, holdings, counts) : 1
  const doubted = players.filter(({ entries }) => entries.some(({ unsure }) => unsure))
  const lessons = new Map(doubted.map(({ id, entries }) => [id, lessonsFrom(entries, readings)]))
  return beliefs.map((belief) => {
    const { entry, reading, player } = belief
    if (!reading?.candidates) return belief
    const taught = entry.unsure ? lessons.get(player)! : []
    const fromHand = taught.length > 0 ? oddsFromHand(reading, taught) : undefined
    function oddsOf(text: string): number {
      const finders = holdings.get(text) ?? []
      const own = 1 - (1 - writtenTwice) * chanceOfRepeat(finders, belief)
      // The sums of other players are mostly true, so they would draw a false one towards its true neighbour.
      return (
        (fromHand?.(belief.asWritten(text)) ?? 1) *
        own *
        (counts ? oddsFromOthers(finders, player) / (counts(player, text) ? usual : 1) : 1)
      )
    }
    return { ...belief, candidates: reweigh(belief.candidates, oddsOf) }
  })
}
