import { judgeRound } from '../games/judge.ts'
import { chanceOfNone, type Candidate } from '../reading.ts'
import type { Round, Written } from '../round.ts'
import { isFault, type Verdict } from '../verdicts/verdict.ts'
import { reweigh, type Belief } from './beliefs.ts'
import { minus, negligible, scorersOf, scoresOf, type Points, type StakeModel } from './stakes.ts'

/**
 * How much likelier a player is to write one legal solution than one particular slip beside it: about one sum in
 * five is wrong, and each solution has some fifty near misses.
 */
const legalOdds = 200

/** `round` has every entry at its best guess. Sums meet only in repeats and the bonus, so the others stay there. */
export function sumStakes(round: Round): StakeModel {
  const scorers = scorersOf(round)
  let standing: Points | undefined

  /** The round with other entries for one player, and those of the rest if asked for. */
  const withEntries = (player: number, entries: readonly Written[], keepOthers: boolean): Round => ({
    ...round,
    players: round.players.map((hand) =>
      hand.id === player ? { ...hand, entries } : keepOthers ? hand : { ...hand, entries: [] },
    ),
  })

  function verdictAlone(player: number, text: string): Verdict {
    const { players } = judgeRound(withEntries(player, [{ id: 0, text, machineRead: true }], false))
    return players.flatMap(({ entries }) => entries)[0]!.verdict
  }

  function counts(player: number, text: string): boolean {
    const verdict = verdictAlone(player, text)
    return verdict !== 'unsure' && !isFault({ verdict })
  }

  /** The order of the guesses is settled by now. A misreading is seldom legal, so legality can vouch for one. */
  const vouched = ({ player, candidates }: Belief): Candidate[] =>
    reweigh(candidates, (text) => (text === '' || counts(player, text) ? legalOdds : 1))

  function scoresIf({ player, entry: { id } }: Belief, text: string): Points {
    const { entries } = round.players.find((hand) => hand.id === player)!
    const answered = entries.flatMap((entry) => (entry.id !== id ? entry : text === '' ? [] : { id, text }))
    return scoresOf(scorers, judgeRound(withEntries(player, answered, true)))
  }

  return {
    counts,
    needsPerson: (player, text) => verdictAlone(player, text) === 'unsure',
    unforeseen: (belief) => chanceOfNone(vouched(belief)),
    swings(belief, lead) {
      const isPending = !counts(belief.player, lead)
      // Of the many wrong readings, one says as much as all.
      const groups = Map.groupBy(vouched(belief), ({ text }) =>
        text === '' || counts(belief.player, text) ? text : undefined,
      )
      return [...groups.values()].flatMap((group) => {
        const [{ text }, chance] = [group[0]!, 1 - chanceOfNone(group)]
        if ((text === lead && !isPending) || chance < negligible) return []
        standing ??= scoresOf(scorers, judgeRound(round))
        return { chance, points: minus(scoresIf(belief, text), standing) }
      })
    },
  }
}
