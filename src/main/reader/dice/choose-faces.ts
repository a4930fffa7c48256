import { editionOf, editions, type Edition } from '../../../shared/games/boggle/editions.ts'
import type { DoubtfulDie } from '../../../shared/games/boggle/photographed.ts'
import { sum } from '../../../shared/numbers.ts'
import type { Board } from '../../../shared/round.ts'

type Chances = Record<string, number>

export interface SeenDie {
  /** From the picture alone. */
  chances: Chances
  /** False where the grid has a place but no die was made out. */
  found: boolean
}

/** Printed faces that the game plays as another. */
const playedAs: Record<string, string> = { q: 'qu', ñ: 'n' }
/** The share of the prior that ignores the edition, since sets differ from one printing to the next. */
const otherSets = 0.3
const rounds = 20
/** A face is sure when the picture alone and the picture with the prior both back it this well. */
const leastSeen = 0.75
const leastWeighed = 0.98
const facesOffered = 3

function asPlayed(printed: Chances): Chances {
  const played: Chances = {}
  for (const [name, chance] of Object.entries(printed)) {
    const face = playedAs[name] ?? name
    played[face] = (played[face] ?? 0) + chance
  }
  return played
}

/**
 * For each place, the chance that each of the edition's dice lies there, going by the other places only.
 * It is belief propagation over the matching of places to dice.
 */
function diceLeftFor(places: Chances[], dice: Edition['dice']): number[][] {
  const fits = places.map((chances) =>
    dice.map((faces) => 0.02 + sum(faces.map((face) => chances[face] ?? 0))),
  )
  let left = fits.map((row) => row.map(() => 1))
  for (let round = 0; round < rounds; round++) {
    const claims = fits.map((row, place) => {
      const weights = row.map((fit, die) => fit * left[place]![die]!)
      const total = sum(weights)
      return row.map((fit, die) => fit / (total - weights[die]!))
    })
    const claimed = dice.map((_, die) => sum(claims.map((row) => row[die]!)))
    left = claims.map((row) => row.map((claim, die) => 1 / (claimed[die]! - claim)))
  }
  return left.map((row) => row.map((weight) => weight / sum(row)))
}

/** Weighs what was seen by the edition's dice. They can settle a near thing, but never overrule the picture unasked. */
export function chooseFaces(seen: SeenDie[]): { board: Board; doubts: DoubtfulDie[] } {
  const places = seen.map(({ chances }) => asPlayed(chances))
  const { dice } = editions[editionOf(seen.map(() => ''))!]
  const left = diceLeftFor(places, dice)
  const ranked = places.map((chances, die) => {
    const names = Object.keys(chances)
    const usual = (face: string) =>
      sum(
        dice.map(
          (faces, index) => (left[die]![index]! * faces.filter((own) => own === face).length) / faces.length,
        ),
      )
    const weights = names
      .map((face) => ({
        face,
        weight: chances[face]! * (otherSets / names.length + (1 - otherSets) * usual(face)),
      }))
      .sort((a, b) => b.weight - a.weight)
    const { face, weight } = weights[0]!
    const weighed = weight / sum(weights.map((each) => each.weight))
    const sure = seen[die]!.found && chances[face]! >= leastSeen && weighed >= leastWeighed
    return { die, sure, faces: weights.slice(0, facesOffered).map((each) => each.face) }
  })
  return {
    board: ranked.map(({ faces }) => faces[0]!),
    doubts: ranked.filter(({ sure }) => !sure).map(({ die, faces }) => ({ die, faces })),
  }
}
