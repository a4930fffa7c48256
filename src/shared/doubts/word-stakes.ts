import { chanceOfNone } from '../reading.ts'
import type { Belief } from './beliefs.ts'
import { chanceOfRepeat, holdingsOf, negligible } from './holdings.ts'
import { isNil, minus, type Points, type StakeModel, type Swing } from './stakes.ts'
import type { Probe, Prober } from './word-probes.ts'

const isSame = (a: Points, b: Points): boolean => a === b || a.every((points, at) => points === b[at])

/** Exact but for what is negligible: each other player has a word or not, by their own entries' chances. */
export function wordStakes({ unfound, foundBy, counts }: Prober, beliefs: readonly Belief[]): StakeModel {
  const holdings = holdingsOf(beliefs)
  const nil = unfound('').scores

  /** What the entry's being this text adds to the scores, for each likely set of others who have it. */
  function gainsOf(belief: Belief, text: string): Swing[] {
    const { player } = belief
    if (text === '' || isNil(foundBy(unfound(text), player).gain)) return [{ chance: 1, points: nil }]
    const finders = holdings.get(text) ?? []
    const again = chanceOfRepeat(finders, belief)
    const others = finders.filter((finder) => finder.player !== player)

    const gains: Swing[] = []
    let forNothing = again
    function branch(found: Probe, from: number, chance: number): void {
      const points = foundBy(found, player).gain
      // Once a word is worth nothing, more finders cannot bring it back.
      if (isNil(points)) return void (forNothing += chance)
      for (let at = from; at < others.length && chance * others[at]!.chance >= negligible; at++) {
        const other = others[at]!
        const alsoFound = foundBy(found, other.player)
        if (isSame(foundBy(alsoFound, player).gain, points)) continue
        branch(alsoFound, at + 1, chance * other.chance)
        chance *= 1 - other.chance
      }
      if (chance > 0) gains.push({ chance, points })
    }
    branch(unfound(text), 0, 1 - again)
    return forNothing > 0 ? [...gains, { chance: forNothing, points: nil }] : gains
  }

  return {
    counts,
    unforeseen: ({ candidates }) => chanceOfNone(candidates),
    stakeOf(belief, lead, isPending) {
      const losses = gainsOf(belief, isPending ? '' : lead)
      let [matters, likeliest] = [0, { chance: 0, gain: nil, loss: nil }]
      function add(text: string, chanceOfText: number): void {
        if (chanceOfText < negligible) return
        for (const gain of gainsOf(belief, text)) {
          for (const loss of losses) {
            if (isSame(loss.points, gain.points)) continue
            const chance = chanceOfText * gain.chance * loss.chance
            matters += chance
            if (chance > likeliest.chance) likeliest = { chance, gain: gain.points, loss: loss.points }
          }
        }
      }
      for (const { text, chance } of belief.candidates) if (text !== lead || isPending) add(text, chance)
      // The board's own words were all searched, so ink that is none of the candidates is no legal word.
      add('', chanceOfNone(belief.candidates))
      return { chance: matters, points: minus(likeliest.gain, likeliest.loss) }
    },
  }
}
