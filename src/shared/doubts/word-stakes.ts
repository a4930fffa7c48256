import type { Lexicon } from '../games/boggle/lexicon.ts'
import { judgeRound } from '../games/judge.ts'
import { chanceOfNone } from '../reading.ts'
import type { Round } from '../round.ts'
import type { JudgedEntry } from '../verdicts/verdict.ts'
import { findersOf, holdingsOf, type Belief } from './beliefs.ts'
import {
  isNil,
  minus,
  negligible,
  scorersOf,
  scoresOf,
  type Points,
  type StakeModel,
  type Swing,
} from './stakes.ts'

/** What the judge makes of one word on the lists of some players and no others. */
interface Probe {
  scores: Points
  first?: JudgedEntry
}

/** A correction changes few words, so what the judge said is kept for the latest tables. */
const tablesRemembered = 64
const probesRemembered = 20_000
const remembered = new WeakMap<Lexicon, Map<string, Map<string, Probe>>>()

function probesFor({ setup, rules, players, rulings }: Round, lexicon: Lexicon): Map<string, Probe> {
  const seats = players.map((player) => ({ ...player, entries: undefined }))
  const table = JSON.stringify([setup, rules, seats, [...(rulings ?? [])]])
  const tables = remembered.get(lexicon) ?? new Map<string, Map<string, Probe>>()
  const known = tables.get(table)
  if (known && known.size < probesRemembered) return known
  if (tables.size >= tablesRemembered) tables.clear()
  remembered.set(lexicon, tables.set(table, new Map()))
  return tables.get(table)!
}

/** Words score independently, so the judge is asked about one word at a time, and its rules are not repeated here. */
export function wordStakes(round: Round, lexicon: Lexicon, beliefs: readonly Belief[]): StakeModel {
  const probes = probesFor(round, lexicon)
  const holdings = holdingsOf(beliefs)
  const scorers = scorersOf(round)
  const nil: Points = scorers.map(() => 0)

  function probe(text: string, finders: readonly number[], machineRead = false): Probe {
    const key = `${machineRead} ${finders.toSorted()} ${text}`
    let known = probes.get(key)
    if (!known) {
      const players = round.players
        .filter(({ id }) => finders.includes(id))
        .map((player) => ({ ...player, entries: [{ id: player.id, text, machineRead }] }))
      const judged = judgeRound({ ...round, players }, lexicon)
      known = { scores: scoresOf(scorers, judged), first: judged.players[0]?.entries[0] }
      probes.set(key, known)
    }
    return known
  }

  /** What the entry's being this text adds to the scores, for each likely set of others who have it. */
  function gainsOf(belief: Belief, text: string): Swing[] {
    const { player } = belief
    if (text === '' || isNil(probe(text, [player]).scores)) return [{ chance: 1, points: nil }]
    const finders = findersOf(text, holdings, belief)
    const again = finders.get(player) ?? 0
    finders.delete(player)
    const others = [...finders].sort(([a, first], [b, second]) => second - first || a - b)
    const gainBeside = (found: number[]): Points =>
      minus(probe(text, [...found, player]).scores, found.length > 0 ? probe(text, found).scores : nil)

    const gains: Swing[] = [{ chance: again, points: nil }]
    function branch(found: number[], points: Points, from: number, chance: number): void {
      // Once a word is worth nothing, more finders cannot bring it back.
      for (let at = from; at < others.length && !isNil(points); at++) {
        const [other, hasIt] = others[at]!
        if (chance * hasIt < negligible) break
        const beside = gainBeside([...found, other])
        if (isNil(minus(beside, points))) continue
        branch([...found, other], beside, at + 1, chance * hasIt)
        chance *= 1 - hasIt
      }
      gains.push({ chance, points })
    }
    branch([], gainBeside([]), 0, 1 - again)
    return gains.filter(({ chance }) => chance > 0)
  }

  const needsPerson = (player: number, text: string): boolean =>
    probe(text, [player], true).first?.verdict === 'unsure'

  return {
    counts: (player, text) => probe(text, [player]).first?.verdict === 'scored',
    needsPerson,
    unforeseen: ({ candidates }) => chanceOfNone(candidates),
    swings(belief, lead) {
      const isPending = needsPerson(belief.player, lead)
      const losses = gainsOf(belief, isPending ? '' : lead)
      return belief.candidates
        .filter(({ text, chance }) => (text !== lead || isPending) && chance >= negligible)
        .flatMap(({ text, chance }) =>
          gainsOf(belief, text).flatMap((gain) =>
            losses.map((loss) => ({
              chance: chance * gain.chance * loss.chance,
              points: minus(gain.points, loss.points),
            })),
          ),
        )
    },
  }
}
