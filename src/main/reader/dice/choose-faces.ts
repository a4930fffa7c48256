import { editionOf } from '../../../shared/games/boggle/editions.ts'
import type { DoubtfulDie } from '../../../shared/games/boggle/photographed.ts'
import type { Dice, Language } from '../../../shared/languages/language.ts'
import type { LanguageName } from '../../../shared/languages/names.ts'
import { faceOfLetter, languages } from '../../../shared/languages/registry.ts'
import { sum } from '../../../shared/numbers.ts'
import type { Board } from '../../../shared/round.ts'

type Chances = Record<string, number>

export interface SeenDie {
  /** From the picture alone. */
  chances: Chances
  /** False where the grid has a place but no die was made out. */
  found: boolean
}

/** The share of the prior that ignores the edition, since sets differ from one printing to the next. */
const otherSets = 0.3
const rounds = 20
/** A face is sure when the picture alone and the picture with the prior both back it this well. */
const leastSeen = 0.75
const leastWeighed = 0.98
const facesOffered = 3

/** In English a plain Q stands for Qu, and what looks like Ñ is an underlined N upside down. */
function asPlayed(printed: Chances, language: Language): Chances {
  const played: Chances = {}
  for (const [name, chance] of Object.entries(printed)) {
    const face = name === 'ñ' && !language.letters.ñ ? 'n' : faceOfLetter(name, language.name)
    played[face] = (played[face] ?? 0) + chance
  }
  return played
}

/**
 * For each place, the chance that each of the edition's dice lies there, going by the other places only.
 * It is belief propagation over the matching of places to dice.
 */
function diceLeftFor(places: Chances[], dice: Dice): number[][] {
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

/** How likely a face is at a place: by the dice that are left for it or, where no set is known, by the language's letters. */
function usualFaces(places: Chances[], language: Language): (place: number, face: string) => number {
  const dice = language.dice[editionOf(places.map(() => ''))!]
  if (!dice) return (_, face) => (language.letters[face === 'qu' ? 'q' : face] ?? 0) / 1000
  const left = diceLeftFor(places, dice)
  return (place, face) =>
    sum(
      dice.map(
        (faces, die) => (left[place]![die]! * faces.filter((own) => own === face).length) / faces.length,
      ),
    )
}

/** Weighs what was seen by the edition's dice. They can settle a near thing, but never overrule the picture unasked. */
export function chooseFaces(
  seen: SeenDie[],
  language: LanguageName = 'en',
): { board: Board; doubts: DoubtfulDie[] } {
  const places = seen.map(({ chances }) => asPlayed(chances, languages[language]))
  const usual = usualFaces(places, languages[language])
  const ranked = places.map((chances, die) => {
    const names = Object.keys(chances)
    const weights = names
      .map((face) => ({
        face,
        weight: chances[face]! * (otherSets / names.length + (1 - otherSets) * usual(die, face)),
      }))
      .sort((a, b) => b.weight - a.weight)
    const { face, weight } = weights[0]!
    const weighed = weight / sum(weights.map((each) => each.weight))
    const sure = seen[die]!.found && chances[face]! >= leastSeen && weighed >= leastWeighed
    return { die, sure, faces: weights.slice(0, facesOffered).map((each) => each.face) }
  })
  // A picture that leaves most dice in doubt is too poor to vouch for the rest.
  const unsure = ranked.filter(({ sure }) => !sure)
  const doubted = unsure.length > ranked.length / 2 ? ranked : unsure
  return {
    board: ranked.map(({ faces }) => faces[0]!),
    doubts: doubted.map(({ die, faces }) => ({ die, faces })),
  }
}
