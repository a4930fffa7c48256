import type { Grid } from '../../../round.ts'
import type { Rules } from '../../../rules.ts'
import type { DicePlace } from '../faults.ts'
import { digitsAt, spiralCells } from './grid.ts'

/** Dice that may be used together. */
export interface DiceGroup {
  place: DicePlace
  cells: readonly number[]
  digits: readonly number[]
}

/** The dice that one player may use. */
export interface Supply {
  /** `lines` of the grid, the `rows` at a player's side, or one `heap` in no order. */
  kind: 'lines' | 'rows' | 'heap'
  sources: DiceGroup[]
  fewest: number
  most: number
  skip: boolean
  join: boolean
}

const line = (place: DicePlace, first: number, stride: number, length = 4) => ({
  place,
  cells: Array.from({ length }, (_, index) => first + index * stride),
})

const lines = [
  ...[0, 1, 2, 3].map((row) => line({ kind: 'row', number: row + 1 }, row * 4, 1)),
  ...[0, 1, 2, 3].map((column) => line({ kind: 'column', number: column + 1 }, column, 4)),
  line({ kind: 'long-diagonal' }, 0, 5),
  line({ kind: 'long-diagonal' }, 3, 3),
  line({ kind: 'short-diagonal' }, 1, 5, 3),
  line({ kind: 'short-diagonal' }, 4, 5, 3),
  line({ kind: 'short-diagonal' }, 2, 3, 3),
  line({ kind: 'short-diagonal' }, 7, 3, 3),
]

export function supplyOf(kind: Supply['kind'], sources: DiceGroup[], rules: Rules): Supply {
  const [fewest, most] = [rules.dice === '4' ? 4 : 3, rules.dice === '3' ? 3 : 4]
  return { kind, sources, fewest, most, skip: rules.skip || kind === 'heap', join: rules.joinDigits }
}

/** One straight line, or with `from: "anywhere"` the whole grid. */
export function gridSupply(grid: Grid, rules: Rules): Supply {
  if (rules.from === 'anywhere') {
    const cells = spiralCells.toSorted((a, b) => a - b)
    const supply = supplyOf('heap', [{ place: { kind: 'grid' }, cells, digits: grid }], rules)
    return rules.dice === '3-4' ? { ...supply, most: grid.length } : supply
  }
  const sources = lines
    .filter(({ cells }) => rules.shortDiagonals || cells.length === 4)
    .map((source) => ({ ...source, digits: digitsAt(grid, source.cells) }))
  return supplyOf('lines', sources, rules)
}

export interface DicePlacement {
  /** An index into the supply's sources. */
  source: number
  /** The cells, in the order that the calculation uses them. */
  path: number[]
}

function pathIn({ cells, digits }: DiceGroup, wanted: readonly number[], from: number, to: number) {
  const taken: number[] = []
  for (const digit of wanted) {
    let index = digits.indexOf(digit, from)
    while (taken.includes(index)) index = digits.indexOf(digit, index + 1)
    if (index < 0 || index >= to) return undefined
    taken.push(index)
  }
  return taken.map((index) => cells[index]!)
}

/** Each source that holds these digits, whatever their number. */
export function placementsOf(digits: readonly number[], { sources, skip }: Supply): DicePlacement[] {
  return sources.flatMap((source, index) => {
    const span = skip ? source.cells.length : digits.length
    for (let from = 0; from + span <= source.cells.length; from++) {
      const path = pathIn(source, digits, from, from + span)
      if (path) return [{ source: index, path }]
    }
    return []
  })
}
