import type { Vocabulary } from '../games/boggle/lexicon.ts'
import { judgeRound } from '../games/judge.ts'
import { gameOf } from '../games/registry.ts'
import type { Reading } from '../reading.ts'
import type { Round, Written } from '../round.ts'
import type { RoundResult } from '../verdicts/verdict.ts'
import { beliefsOf, spellerFor, type Belief } from './beliefs.ts'
import { makeGuesser, type Guess } from './guesses.ts'
import { askFrom, scorersOf, type Scorer, type Points } from './stakes.ts'
import { sumStakes } from './sum-stakes.ts'
import { makeProber, type Prober } from './word-probes.ts'
import { wordStakes } from './word-stakes.ts'

export type { Guess }

/** An entry that was read from a photo, that nobody has answered, and that may not be what it seems. */
export interface Doubt {
  id: number
  player: number
  /** The best guess. Empty for ink that spells nothing. */
  text: string
  /** The best guess, unless it is empty, and then the others that are fit to offer. */
  guesses: Guess[]
  /** A person should look. Otherwise it is judged at its best guess. */
  ask: boolean
  /** The judge will not take the best guess unseen: it would be a penalty, or is no calculation. Always asked. */
  needsPerson: boolean
  /**
   * The first two guesses are a toss-up: a word that scores and a misspelling, or two words that differ only by a
   * mark. It is asked, and a person must pick one: it is never accepted with the rest of a page.
   */
  isTossUp?: true
  /** The chance that a look would change somebody's score. */
  matters: number
  /** The points that the likeliest such change would move, most first. A team's only where no player's would. */
  stakes: (Scorer & { points: number })[]
}

/** By entry, most points at stake first. */
export type Doubts = ReadonlyMap<number, Doubt>

export interface Evidence {
  /** By entry. Those of entries that are still `machineRead` are doubted, and the rest show their writers' hands. */
  readings: ReadonlyMap<number, Reading>
  /** By entry, a best guess that must stay as it is, because a person has it before them. */
  pinned?: ReadonlyMap<number, string>
  /** Ask about every doubt, whatever hangs on it. */
  checkEverything?: boolean
}

/** Ink this likely to be none of its candidates is asked about, whatever hangs on them. */
const matchesNothing = 0.2

const withEntries = (round: Round, change: (entry: Written) => Written): Round => ({
  ...round,
  players: round.players.map((player) => ({ ...player, entries: player.entries.map(change) })),
})

/** A word that counts never waits for a person, and has no bearing on whether another does. */
const withoutGoodWords = (round: Round, { counts }: Prober): Round => ({
  ...round,
  players: round.players.map((player) => ({
    ...player,
    entries: player.entries.filter(({ text }) => !counts(player.id, text)),
  })),
})

/** No chances can settle these: the reader gave none, or the doubt is whether the ink is an entry at all. */
const isBeyondOdds = ({ entry, reading }: Belief): boolean =>
  Boolean(entry.unsure && (!reading?.candidates || reading.suspect || reading.crossedOut || reading.sure))

function stakesOf(change: Points, scorers: Scorer[]): Doubt['stakes'] {
  const moved = change
    .flatMap((points, at) => (points === 0 ? [] : { ...scorers[at]!, points: Math.abs(points) }))
    .sort((a, b) => b.points - a.points)
  return moved.some(({ team }) => !team) ? moved.filter(({ team }) => !team) : moved
}

const byStake = (a: Doubt, b: Doubt): number =>
  (b.stakes[0]?.points ?? 0) - (a.stakes[0]?.points ?? 0) || b.matters - a.matters || a.id - b.id

/**
 * What is in doubt at a table, and which of it is worth asking about. In `round`, an entry is `unsure` when its
 * reading is, and `machineRead` until a person has answered it. The same table always gives the same doubts.
 */
export function weighDoubts(round: Round, vocabulary: Vocabulary | undefined, evidence: Evidence): Doubts {
  if (!round.players.some(({ entries }) => entries.some(({ machineRead }) => machineRead))) return new Map()
  const prober = gameOf(round.setup).usesDictionary && vocabulary ? makeProber(round, vocabulary) : undefined
  const beliefs = beliefsOf(round, evidence.readings, prober?.counts)
  const open = beliefs.filter(({ entry }) => entry.machineRead)
  const guesser = makeGuesser(round, vocabulary)
  const spell = spellerFor(round.setup)
  const leads = new Map(
    open.map((belief) => [
      belief.entry.id,
      spell(evidence.pinned?.get(belief.entry.id) ?? guesser.lead(belief)),
    ]),
  )
  const guessed = withEntries(round, (one) => ({
    ...one,
    text: leads.get(one.id) ?? one.text,
    unsure: false,
  }))
  const standing = judgeRound(prober ? withoutGoodWords(guessed, prober) : guessed, vocabulary)
  const pending = new Set(
    standing.players.flatMap(({ entries }) =>
      entries.filter(({ verdict }) => verdict === 'unsure').map(({ id }) => id),
    ),
  )
  const model = prober ? wordStakes(prober, beliefs) : sumStakes(guessed, standing, beliefs)
  const scorers = scorersOf(round)

  function doubtOf(belief: Belief): Doubt | [] {
    const { entry, player, candidates } = belief
    const text = leads.get(entry.id)!
    const needsPerson = pending.has(entry.id)
    const mustAsk = text === '' || needsPerson || isBeyondOdds(belief)
    const seemsSure = !entry.unsure && !mustAsk && text === spell(entry.text)
    if (
      seemsSure &&
      candidates[0]!.chance > 1 - askFrom &&
      (candidates[0]!.text === text || !belief.reading?.candidates)
    )
      return []

    const { chance: matters, points } = model.stakeOf(belief, text, needsPerson)
    const counts = (guess: string): boolean => model.counts(player, guess)
    const twin = guesser.twinOf(belief, text, counts)
    if (seemsSure && matters < askFrom && !twin) return []
    const ask =
      mustAsk ||
      twin !== undefined ||
      matters >= askFrom ||
      model.unforeseen(belief) >= matchesNothing ||
      Boolean(evidence.checkEverything)
    const rival = twin ?? (ask ? guesser.rivalOf(belief, text, counts) : undefined)
    return {
      id: entry.id,
      player,
      text: belief.asWritten(text),
      guesses: guesser.guesses(belief, [text, rival ?? ''], counts),
      ask,
      needsPerson,
      ...(rival !== undefined && { isTossUp: true }),
      matters: Math.min(1, Math.round(matters * 1e6) / 1e6),
      stakes: stakesOf(points, scorers),
    }
  }

  return new Map(
    open
      .flatMap(doubtOf)
      .sort(byStake)
      .map((doubt) => [doubt.id, doubt]),
  )
}

/** Every doubt takes its best guess. Those that `isOpen` picks wait as `unsure`, and the rest are judged. */
export function atBestGuess(round: Round, doubts: Doubts, isOpen = ({ ask }: Doubt): boolean => ask): Round {
  return withEntries(round, (entry) => {
    const doubt = doubts.get(entry.id)
    if (!doubt) return entry
    // The judge holds back a clearly read penalty by itself, and gives a better reason.
    return { ...entry, text: doubt.text, unsure: isOpen(doubt) && (entry.unsure || !doubt.needsPerson) }
  })
}

/** Judges a table with only its questions open. A doubt that is not asked about is `unchecked`, and is no penalty. */
export function judgeAtBestGuess(
  round: Round,
  vocabulary: Vocabulary | undefined,
  doubts: Doubts,
): RoundResult {
  const result = judgeRound(atBestGuess(round, doubts), vocabulary)
  for (const entry of result.players.flatMap(({ entries }) => entries)) {
    if (doubts.get(entry.id)?.ask === false) entry.unchecked = true
  }
  return result
}
