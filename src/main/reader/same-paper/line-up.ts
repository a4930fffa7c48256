import { clamp } from '../../../shared/numbers.ts'
import type { Point } from '../detect/view.ts'
import { carried, distance, fitCarry, minus, pointIn, type Carry, type Frame } from './frame.ts'
import { bestPlace } from './best-place.ts'
import type { KeptScrap, PageInk } from './page-ink.ts'
import { BODY, likenessAt, lostShare, shapeOf, type Sampler, type Scrap } from './scraps.ts'

/** Where a scrap of the earlier photo lies in the new one. */
export interface Sighting {
  scrap: KeptScrap
  frame: Frame
  /** From 0, nothing like it, to 1. */
  likeness: number
  /** It was found, and no stroke of it has been rubbed out. */
  isWhole?: boolean
}

export interface LinedUp {
  /** One for each scrap. One that was not found lies where its neighbours put it. */
  sightings: Sighting[]
  carry: Carry
}

/** The likeness from which ink is taken for the same ink. */
export const SAME_INK = 0.62
/** The share of its strokes that blur or glare may take from a word that nobody has changed. */
const MOST_LOST = 0.06
/** In samples: how far from its expected place a scrap is looked for, and how that grows with the way from the last find. */
const REACH = { least: 3, most: 14, growth: 0.08 }

const stepped = (frame: Frame, x: number, y: number): Point => minus(pointIn(frame, x, y), frame.centre)

/** Small changes of place, length and tilt, each of which moves some ink by half a sample. */
const nudgesOf = (frame: Frame): Frame[] =>
  [-0.5, 0.5].flatMap((step) => [
    { ...frame, centre: pointIn(frame, step, 0) },
    { ...frame, centre: pointIn(frame, 0, step) },
    { ...frame, along: stepped(frame, 1 + (2 * step) / frame.columns, 0) },
    { ...frame, along: stepped(frame, 1, (2 * step) / frame.columns) },
  ])
const MOST_NUDGES = 6
/** Nudges cannot lift a smaller likeness to that of the same ink. */
const WORTH_NUDGING = 0.35

function lookFor(scrap: KeptScrap, expected: Frame, reach: number, sample: Sampler): Sighting {
  const { columns, rows } = scrap
  const shape = shapeOf(scrap.greys, columns)
  const around = sample({ ...expected, columns: columns + 2 * reach, rows: rows + 2 * reach })
  const best = bestPlace(scrap, shape, around, reach)
  let [frame, likeness] = [
    { ...expected, centre: pointIn(expected, best.x - reach, best.y - reach) },
    best.likeness,
  ]
  for (let nudges = 0, last; likeness > WORTH_NUDGING && frame !== last && nudges < MOST_NUDGES; nudges++) {
    last = frame
    for (const nudged of nudgesOf(last)) {
      const here = likenessAt(shape, columns, sample(nudged))
      if (here > likeness) [frame, likeness] = [nudged, here]
    }
  }
  return {
    scrap,
    frame,
    likeness,
    isWhole: likeness >= SAME_INK && lostShare(scrap.greys, sample(frame)) < MOST_LOST,
  }
}

/** Near finds count most, which follows perspective and a page that is not flat. */
function carryNear(point: Point, finds: Sighting[]): Carry {
  return fitCarry(
    finds.map(({ scrap, frame }) => {
      const bodies = distance(point, scrap.centre) / Math.hypot(...scrap.along) / BODY
      return { from: scrap, to: frame, weight: 1 / (bodies ** 2 + 100) }
    }),
  )
}

/** Supposes that two scraps are the same ink. */
export function carryBetween(old: Scrap, now: Scrap): Carry {
  const stretch = now.columns / old.columns
  const to = { ...old, centre: now.centre, along: stepped(now, stretch, 0), down: stepped(now, 0, stretch) }
  return fitCarry([{ from: old, to, weight: 1 }])
}

/**
 * Walks from scrap to scrap, beginning near `start`, and lets each find say where the next should be. A start that leads
 * to `mostMisses` in a row, and to hardly a find, was a chance likeness.
 */
export function lineUp(
  page: PageInk,
  start: Point,
  guess: Carry,
  sample: Sampler,
  mostMisses: number,
): LinedUp | undefined {
  const ways = new Map(
    page.scraps.filter(({ isTelling }) => isTelling).map((one) => [one, distance(one.centre, start)]),
  )
  const finds: Sighting[] = []
  const look = (scrap: KeptScrap, reach: number) =>
    lookFor(scrap, carried(scrap, finds.length ? carryNear(scrap.centre, finds) : guess), reach, sample)
  for (let misses = 0; ways.size > 0;) {
    const [scrap, way] = [...ways].reduce((nearest, other) => (other[1] < nearest[1] ? other : nearest))
    ways.delete(scrap)
    const reach = finds.length ? REACH.least + (REACH.growth * way) / Math.hypot(...scrap.along) : REACH.most
    const sighting = look(scrap, Math.round(clamp(reach, REACH.least, REACH.most)))
    if (sighting.likeness < SAME_INK) {
      if (++misses >= mostMisses && finds.length < 3) break
      continue
    }
    misses = 0
    finds.push(sighting)
    for (const [other, far] of ways) ways.set(other, Math.min(far, distance(other.centre, scrap.centre)))
  }
  if (finds.length === 0) return undefined

  const sightings = page.scraps.map((scrap) => {
    const found = finds.find((find) => find.scrap === scrap)
    if (found) return found
    const frame = carried(scrap, carryNear(scrap.centre, finds))
    const again =
      scrap.isTelling && finds.length >= 3 ? lookFor(scrap, frame, REACH.least, sample) : undefined
    return again && again.likeness >= SAME_INK ? again : { scrap, frame, likeness: again?.likeness ?? 0 }
  })
  return { sightings, carry: (point) => carryNear(point, finds)(point) }
}
