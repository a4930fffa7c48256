import { fitProjection, type PlanePoint, type Projection } from '../answer-sheet/projection.ts'
import type { Peak } from './networks.ts'

/** A square of dice, the way round that is nearest to the picture's own. */
export interface DiceGrid {
  size: number
  /** From a die's column and row. */
  toImage: Projection
  /** By rows. Nothing where no die was found. */
  peaks: (Peak | undefined)[]
  /** Clear dice that carry the rows or columns on beyond the square. */
  strays: number
  support: number
}

/** A peak with its column and row. */
type Placed = [cell: PlanePoint, peak: Peak]

const sizes = [4, 5, 6]
const mostPeaks = 120
const mostSeeds = 40
/** How far a die may lie from where its neighbours put it, in dice. */
const slack = 0.33
/** What a place in the square costs, so that a row of letters on the dice's flanks does not make it larger. */
const placeCost = 0.45
const leastFound = 0.8

const minus = (a: PlanePoint, b: PlanePoint): PlanePoint => ({ x: a.x - b.x, y: a.y - b.y })
const cross = (a: PlanePoint, b: PlanePoint): number => a.x * b.y - a.y * b.x
const length = ({ x, y }: PlanePoint): number => Math.hypot(x, y)

/** The steps to the next die along and the next die down. */
export function stepsAt(toImage: Projection, { x, y }: PlanePoint): [PlanePoint, PlanePoint] {
  return [
    minus(toImage({ x: x + 0.5, y }), toImage({ x: x - 0.5, y })),
    minus(toImage({ x, y: y + 0.5 }), toImage({ x, y: y - 0.5 })),
  ]
}

export const cellsOf = (size: number): PlanePoint[] =>
  Array.from({ length: size * size }, (_, die) => ({ x: die % size, y: Math.floor(die / size) }))

function peakNear(
  peaks: Iterable<Peak>,
  place: PlanePoint,
  along: PlanePoint,
  down: PlanePoint,
): Peak | undefined {
  const area = cross(along, down)
  let [nearest, least]: [Peak | undefined, number] = [undefined, slack ** 2]
  for (const peak of peaks) {
    const off = minus(peak, place)
    const distance = (cross(off, down) ** 2 + cross(along, off) ** 2) / area ** 2
    if (distance < least) [nearest, least] = [peak, distance]
  }
  return nearest
}

/** Walks from die to die. Each step corrects the next, which follows the perspective. */
function growLattice(peaks: Peak[], seed: Peak, along: PlanePoint, down: PlanePoint): Placed[] {
  const free = new Set(peaks)
  free.delete(seed)
  const reached = new Map([['0,0', { cell: { x: 0, y: 0 }, peak: seed, along, down }]])
  for (const from of reached.values()) {
    for (const axis of ['along', 'down'] as const) {
      for (const way of [1, -1]) {
        const cell = {
          x: from.cell.x + (axis === 'along' ? way : 0),
          y: from.cell.y + (axis === 'down' ? way : 0),
        }
        const key = `${cell.x},${cell.y}`
        if (reached.has(key)) continue
        const step = from[axis]
        const place = { x: from.peak.x + way * step.x, y: from.peak.y + way * step.y }
        const peak = peakNear(free, place, from.along, from.down)
        if (!peak) continue
        free.delete(peak)
        const off = minus(peak, place)
        const corrected = { x: step.x + (way * off.x) / 2, y: step.y + (way * off.y) / 2 }
        reached.set(key, { ...from, cell, peak, [axis]: corrected })
      }
    }
  }
  return Array.from(reached.values(), ({ cell, peak }) => [cell, peak])
}

/** The lattices that start from a peak and two of its neighbours. Most are slanted, and fill no square. */
function* latticesFrom(peaks: Peak[], seed: Peak): Generator<Placed[]> {
  const steps = peaks
    .filter((peak) => peak !== seed)
    .map((peak) => minus(peak, seed))
    .sort((a, b) => length(a) - length(b))
    .slice(0, 6)
  for (const along of steps) {
    for (const down of steps) {
      const [a, b] = [length(along), length(down)]
      if (cross(along, down) > 0.5 * a * b && Math.max(a / b, b / a) < 3)
        yield growLattice(peaks, seed, along, down)
    }
  }
}

const supportOf = (size: number, peaks: (Peak | undefined)[]): number =>
  peaks.reduce((sum, peak) => sum + (peak?.strength ?? 0), -placeCost * size * size)

/** Each square of the lattice that is nearly full, with its cells counted from its own corner. */
function* squaresIn(lattice: Placed[]) {
  const starts = (axis: 'x' | 'y') => new Set(lattice.map(([cell]) => cell[axis]))
  for (const size of sizes.filter((size) => lattice.length >= leastFound * size * size)) {
    for (const x of starts('x')) {
      for (const y of starts('y')) {
        const placed = lattice
          .map(([cell, peak]): Placed => [minus(cell, { x, y }), peak])
          .filter(([cell]) => Math.min(cell.x, cell.y) >= 0 && Math.max(cell.x, cell.y) < size)
        const support = supportOf(
          size,
          placed.map(([, peak]) => peak),
        )
        if (placed.length >= leastFound * size * size) yield { size, placed, support }
      }
    }
  }
}

function upright(size: number, placed: Placed[]): Projection {
  const middle = { x: (size - 1) / 2, y: (size - 1) / 2 }
  let turned = placed
  const ways = [0, 1, 2, 3].map(() => {
    turned = turned.map(([{ x, y }, peak]) => [{ x: size - 1 - y, y: x }, peak])
    const toImage = fitProjection(turned)
    const [along, down] = stepsAt(toImage, middle)
    return { toImage, level: along.x / length(along) + down.y / length(down) }
  })
  return ways.sort((a, b) => b.level - a.level)[0]!.toImage
}

/** The square of 4, 5 or 6 dice a side that the peaks support best, seen from any angle. */
export function fitGrid(found: Peak[]): DiceGrid | undefined {
  const strongest = found.toSorted((a, b) => b.strength - a.strength).slice(0, mostPeaks)
  let best: { size: number; placed: Placed[]; support: number } | undefined
  for (const seed of strongest.slice(0, mostSeeds)) {
    for (const lattice of latticesFrom(strongest, seed)) {
      for (const square of squaresIn(lattice)) if (square.support > (best?.support ?? 0)) best = square
    }
  }
  if (!best) return undefined

  const { size } = best
  const toImage = upright(size, best.placed)
  const peakAt = (cell: PlanePoint) => peakNear(found, toImage(cell), ...stepsAt(toImage, cell))
  const peaks = cellsOf(size).map(peakAt)
  // Steps that wander can join peaks which no flat tray would.
  if (peaks.filter(Boolean).length < leastFound * size * size) return undefined
  const strays = cellsOf(size + 2)
    .map(({ x, y }) => peakAt({ x: x - 1, y: y - 1 }))
    .filter((peak) => peak && peak.strength > 0.5 && !peaks.includes(peak)).length
  return { size, toImage, peaks, strays, support: supportOf(size, peaks) }
}
