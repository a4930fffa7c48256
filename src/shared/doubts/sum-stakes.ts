import { judgeRound } from '../games/judge.ts'
import { chanceOfNone, onDiceOdds, type Candidate } from '../reading.ts'
import type { Round } from '../round.ts'
import { isFault, type JudgedEntry, type RoundResult } from '../verdicts/verdict.ts'
import { reweigh, type Belief } from './beliefs.ts'
import { negligible } from './holdings.ts'
import { askFrom, isNil, minus, scorersOf, scoresOf, type Points, type StakeModel } from './stakes.ts'

/** About one sum in five is wrong, and each solution has some fifty near misses, so it is this much likelier than one. */
const legalOdds = 200

/**
 * `round` has every entry at its best guess, and `standing` is its result. Sums meet only in repeats and the
 * bonus, so the other entries are left at their best guesses.
 */
export function sumStakes(round: Round, standing: RoundResult, beliefs: readonly Belief[]): StakeModel {
  const scorers = scorersOf(round)
  const scores = scoresOf(scorers, standing, round)
  let judgedGuesses: Map<number, Map<string, JudgedEntry>> | undefined

  /** One judging says of every guess whether it is true and legal, since no other entry bears on that. */
  function judgeGuesses(): Map<number, Map<string, JudgedEntry>> {
    let id = 0
    const players = round.players.map((player) => {
      const texts = beliefs
        .filter((belief) => belief.player === player.id && belief.reading)
        .flatMap(({ entry, reading, candidates }) => [
          ...candidates.map(({ text }) => text),
          ...(reading?.candidates ? [] : [entry.text, ...(reading?.alternatives ?? [])]),
        ])
      return {
        ...player,
        entries: Array.from(new Set(texts), (text) => ({ id: id++, text, machineRead: true })),
      }
    })
    const judged = judgeRound({ ...round, players }).players
    return new Map(
      judged.map(({ id, entries }) => [id, new Map(entries.map((entry) => [entry.text, entry]))]),
    )
  }

  const judgedAs = (player: number, text: string): JudgedEntry | undefined =>
    (judgedGuesses ??= judgeGuesses()).get(player)?.get(text)

  function counts(player: number, text: string): boolean {
    const judged = judgedAs(player, text)
    return judged !== undefined && judged.verdict !== 'unsure' && !isFault(judged)
  }

  function oddsOf(player: number, text: string): number {
    if (text === '' || counts(player, text)) return legalOdds
    // What the dice say against it is part of `legalOdds`, and must not count twice.
    return judgedAs(player, text)?.path ? 1 : onDiceOdds
  }

  /** The order of the guesses is settled by now. A misreading is seldom legal, so legality can vouch for one. */
  const vouched = ({ player, candidates }: Belief): Candidate[] =>
    reweigh(candidates, (text) => oddsOf(player, text))

  function changeIf({ entry: { id } }: Belief, text: string): Points {
    const players = round.players.map((player) => ({
      ...player,
      entries: player.entries.flatMap((entry) => (entry.id !== id ? entry : text === '' ? [] : { id, text })),
    }))
    return minus(scoresOf(scorers, judgeRound({ ...round, players }), round), scores)
  }

  /** A sum that waits for a person is asked about in any case, so its own points say enough. */
  function pointsOf({ player }: Belief, text: string): Points {
    const points = counts(player, text) ? round.rules.correctPoints : round.rules.wrongPoints
    return scorers.map((scorer) => (scorer.player === player && !scorer.team && text !== '' ? points : 0))
  }

  return {
    counts,
    unforeseen: (belief) => chanceOfNone(vouched(belief)),
    stakeOf(belief, lead, isPending) {
      const rivals = vouched(belief).filter(({ text }) => text !== lead || isPending)
      if (1 - chanceOfNone(rivals) < askFrom) return { chance: 0, points: [] }
      // Of the many wrong readings, one says as much as all.
      const groups = Map.groupBy(rivals, ({ text }) =>
        text === '' || counts(belief.player, text) ? text : undefined,
      )
      const swings = [...groups.values()].flatMap((group) => {
        const [{ text }, chance] = [group[0]!, 1 - chanceOfNone(group)]
        const points = chance < negligible ? [] : (isPending ? pointsOf : changeIf)(belief, text)
        return isNil(points) ? [] : { chance, points }
      })
      const [likeliest] = swings.toSorted((a, b) => b.chance - a.chance)
      return { chance: 1 - chanceOfNone(swings), points: likeliest?.points ?? [] }
    },
  }
}
