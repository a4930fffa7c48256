import type { Rules } from '../../../rules.ts'
import { digitsOf, makeFormulaText } from '../syntax/formula.ts'
import { approachOf, identityOf } from '../judge/sameness.ts'
import { placementsOf, type DicePlacement, type Supply } from '../dice/supply.ts'
import { operatorsOf } from '../signs.ts'
import { LongSearch } from './long.ts'
import { handfulsOf, Pieces, wholeValue, type Handful, type ValuedFormula } from './pieces.ts'

export interface FoundSolution {
  text: string
  value: number
  subject: string
  identity: string
  placements: DicePlacement[]
  effort: number
}

export interface Findings {
  /** Each distinct solution once, simplest first. */
  found: FoundSolution[]
  /** There are no others. */
  complete: boolean
}

export interface SearchOptions {
  /** When to stop, as `Date.now()` gives it; by default in a second. A search of lines always finishes. */
  deadline?: number | undefined
}

export const deadlineOf = ({ deadline }: SearchOptions): number => deadline ?? Date.now() + 1000

const mostTriedInFull = 4
const largestOfFourDice = 99 * 99
/** Attempts for each target: enough to find a simple answer, and a stop for when the deadline is far off. */
const attempts = { afterSuccess: 200, inAll: 100_000 }
/** With no deadline, the attempts alone end a hopeless search. */
const attemptsWithoutDeadline = 1500

export const bySimplicity = (a: FoundSolution, b: FoundSolution): number =>
  a.placements[0]!.path.length - b.placements[0]!.path.length || a.effort - b.effort || a.value - b.value

function handfulsIn(supply: Supply): Handful[] {
  const handfuls = new Set<Handful>()
  for (let size = supply.fewest; size <= Math.min(supply.most, mostTriedInFull); size++) {
    for (const { digits } of supply.sources) {
      for (const handful of handfulsOf(digits, size)) handfuls.add(handful)
    }
  }
  return [...handfuls].filter(
    (handful) => supply.skip || placementsOf([...handful].map(Number), supply).length,
  )
}

function searchLong(supply: Supply, pieces: Pieces, targets: number[], deadline: number, keep: Keeper): void {
  const { digits } = supply.sources[0]!
  const search = new LongSearch(digits, pieces)
  const stops = new Map(
    targets.map((target) => [target, deadline === Infinity ? attemptsWithoutDeadline : attempts.inAll]),
  )
  // The targets take turns, so that a hopeless one cannot use up the others' time.
  for (let attempt = 0; stops.size > 0 && Date.now() < deadline; attempt++) {
    for (const [target, stop] of stops) {
      const piece = supply.fewest === digits.length ? search.withAllDice(target) : search.withAnyDice(target)
      if (piece && wholeValue(piece) === target && digitsOf(piece.formula).length >= supply.fewest) {
        keep(piece, target)
        stops.set(target, Math.min(stop, attempt + attempts.afterSuccess))
      }
      if (attempt >= stop) stops.delete(target)
    }
  }
}

type Keeper = (piece: ValuedFormula, value: number) => void

/** The solutions for these targets that the dice and the rules allow. */
export function findSolutions(supply: Supply, rules: Rules, targets: number[], deadline: number): Findings {
  const pieces = new Pieces({
    join: supply.join,
    zeroFactor: rules.zeroFactor,
    operators: operatorsOf(rules),
  })
  const simplest = new Map<string, { piece: ValuedFormula; value: number }>()
  const keep: Keeper = (piece, value) => {
    const identity = identityOf(piece.formula, String(value), rules.countBy)
    const known = simplest.get(identity)
    if (!known || piece.effort < known.piece.effort) simplest.set(identity, { piece, value })
  }

  const isLong = supply.most > mostTriedInFull
  const wanted = new Set(targets.filter((target) => target <= largestOfFourDice))
  // Half of the time is left for sorting what was found and for longer calculations.
  const pause = supply.kind === 'heap' ? (Date.now() + deadline) / 2 : Infinity
  let complete = !isLong
  for (const handful of wanted.size > 0 ? handfulsIn(supply) : []) {
    if (Date.now() >= pause) {
      complete = false
      break
    }
    pieces.eachCalculation(handful, (piece) => {
      const value = wholeValue(piece)
      if (value !== undefined && wanted.has(value)) keep(piece, value)
    })
  }

  if (isLong) {
    const reached = new Set([...simplest.values()].map(({ value }) => value))
    const open = targets.filter((target) => !reached.has(target))
    if (open.length > 0) searchLong(supply, pieces, open, deadline, keep)
    // Where every die must be used, there is only one set of digits.
    complete = rules.countBy === 'digits' && supply.fewest === supply.most && simplest.size === targets.length
  }

  const found = [...simplest].map(([identity, { piece, value }]) => ({
    text: makeFormulaText(piece.formula),
    value,
    subject: rules.countBy === 'formula' ? identity : approachOf(piece.formula, String(value)),
    identity,
    placements: placementsOf(digitsOf(piece.formula), supply),
    effort: piece.effort,
  }))
  return { found: found.sort(bySimplicity), complete }
}
