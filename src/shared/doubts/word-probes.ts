import { LRUCache } from 'lru-cache'
import type { Lexicon } from '../games/boggle/lexicon.ts'
import { judgeRound } from '../games/judge.ts'
import type { Round } from '../round.ts'
import { isNil, minus, scorersOf, scoresOf, type Points } from './stakes.ts'

/** What the judge makes of one word on the lists of some players, and of no others. */
export interface Probe {
  text: string
  finders: number[]
  scores: Points
  /** What the last of the finders added to the scores, and whether the word scored for them. */
  gain: Points
  hasScored: boolean
  /** By one more finder. */
  next: Map<number, Probe>
}

/** A correction changes few words, so what the judge said is kept for the latest tables. */
const remembered = new LRUCache<string, { lexicon: Lexicon; probes: Map<string, Probe> }>({ max: 64 })
const wordsRemembered = 10_000

function probesFor(round: Round, lexicon: Lexicon): Map<string, Probe> {
  const seats = round.players.map((player) => ({ ...player, entries: undefined }))
  const table = JSON.stringify({ ...round, players: seats, rulings: [...(round.rulings ?? [])] })
  const known = remembered.get(table)
  if (known?.lexicon === lexicon && known.probes.size < wordsRemembered) return known.probes
  const probes = new Map<string, Probe>()
  remembered.set(table, { lexicon, probes })
  return probes
}

export interface Prober {
  /** A word that nobody has. */
  unfound(text: string): Probe
  foundBy(before: Probe, finder: number): Probe
  /** Whether the word would score for this player, if nobody else had it. */
  counts(player: number, text: string): boolean
}

/** Words score independently, so the judge is asked about one word at a time, and its rules are not repeated here. */
export function makeProber(round: Round, lexicon: Lexicon): Prober {
  const probes = probesFor(round, lexicon)
  const scorers = scorersOf(round)
  const nil: Points = scorers.map(() => 0)

  function unfound(text: string): Probe {
    const known = probes.get(text)
    if (known) return known
    const probe: Probe = { text, finders: [], scores: nil, gain: nil, hasScored: false, next: new Map() }
    probes.set(text, probe)
    return probe
  }

  function foundBy(before: Probe, finder: number): Probe {
    const known = before.next.get(finder)
    if (known) return known
    const { text } = before
    const finders = [...before.finders, finder]
    const players = round.players
      .filter(({ id }) => finders.includes(id))
      .map((player) => ({ ...player, entries: [{ id: player.id, text }] }))
    const judged = judgeRound({ ...round, players }, lexicon)
    const scores = scoresOf(scorers, judged, round)
    const hasScored = judged.players.find(({ id }) => id === finder)!.entries[0]!.verdict === 'scored'
    const gain = minus(scores, before.scores)
    const probe = { text, finders, scores, gain: isNil(gain) ? nil : gain, hasScored, next: new Map() }
    before.next.set(finder, probe)
    return probe
  }

  return { unfound, foundBy, counts: (player, text) => foundBy(unfound(text), player).hasScored }
}
