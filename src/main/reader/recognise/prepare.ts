import type { GreyImage } from '../image/image.ts'
import { pasteAtHalfHeight } from '../image/paste.ts'
import { inkOf, scaleAndTranspose, shear, type Ink } from './ink.ts'
import { manifests } from './manifest.ts'

/** One way to show a crop to the network. */
export interface Distortion {
  stretch: number
  slant: number
  /** Tails further than this many standard deviations from the ink's middle row are clipped. */
  reach: number
}

export const plainView: Distortion = { stretch: 1, slant: 0, reach: 3 }

/** The network errs differently on these, so their average is a better judge of unsure ink. */
export const otherViews: readonly Distortion[] = [
  { stretch: 1.2, slant: -0.2, reach: 2.6 },
  { stretch: 0.9, slant: 0.12, reach: 3.4 },
]

const { height } = manifests.own.input
const margin = 4
const maxWidth = 1024
const inked = 0.25
const widening = 1.2
const strokeWidth = 11
/** In heights of the ink. It still shows as a space. */
const widestGap = 0.75

type Bounds = Record<'left' | 'top' | 'columns' | 'rows', number>

function boundsOf({ width, height, data }: Ink, reach: number): Bounds | undefined {
  let [left, right, top, bottom] = [width, 0, height, 0]
  let [mass, sum, squares] = [0, 0, 0]
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const value = data[y * width + x]!
      if (value <= inked) continue
      left = Math.min(left, x)
      right = Math.max(right, x + 1)
      top = Math.min(top, y)
      bottom = y + 1
      mass += value
      sum += value * (y + 0.5)
      squares += value * (y + 0.5) ** 2
    }
  }
  if (mass === 0) return undefined
  const mean = sum / mass
  const limit = reach * Math.sqrt(Math.max(0, squares / mass - mean ** 2))
  top = Math.max(top, Math.floor(mean - limit))
  return { left, top, columns: right - left, rows: Math.min(bottom, Math.floor(mean + limit) + 1) - top }
}

/** How many strokes a row crosses, favouring the busy rows in the body of the writing. */
function strokesAcross({ width, height, data }: Ink): number {
  let [cubes, squares] = [1, 1]
  for (let y = 0; y < height; y++) {
    let crossings = 0
    for (let x = 0, before = false; x < width; x++) {
      const here = data[y * width + x]! > 0.35
      if (here && !before) crossings++
      before = here
    }
    cubes += crossings ** 3
    squares += crossings ** 2
  }
  return cubes / squares
}

/** The ink alone, with its wide gaps closed up. Undefined for empty paper. */
function cutOut(ink: Ink, reach: number): Ink | undefined {
  const bounds = boundsOf(ink, reach)
  if (!bounds) return undefined
  const { left, top, columns, rows } = bounds
  const at = (x: number, y: number): number => ink.data[(top + y) * ink.width + left + x]!
  const kept: number[] = []
  for (let x = 0, lastInked = 0; x < columns; x++) {
    for (let y = 0; y < rows && lastInked < x; y++) if (at(x, y) > inked) lastInked = x
    if (x - lastInked <= widestGap * Math.max(rows, 8)) kept.push(x)
  }
  const data = new Float32Array(kept.length * rows)
  for (let y = 0, to = 0; y < rows; y++) for (const x of kept) data[to++] = at(x, y)
  return { width: kept.length, height: rows, data }
}

const scaled = (ink: Ink, columns: number, rows: number): Ink =>
  scaleAndTranspose(scaleAndTranspose(ink, columns), rows)

/** Cuts to the ink and scales it, as `training/recogniser/ink.py` does. Undefined for empty paper. */
export function prepare(crop: GreyImage, view: Distortion): Ink | undefined {
  const ink = cutOut(shear(inkOf(crop), view.slant), view.reach)
  if (!ink) return undefined
  const scale = (height - 2) / Math.max(ink.height, 8)
  // Half way to a set width for each stroke: cramped writing opens up and sprawling writing closes.
  const byStrokes = strokeWidth * (strokesAcross(ink) + 1)
  const wanted = view.stretch * Math.sqrt(ink.width * scale * widening * byStrokes)
  const columns = Math.min(Math.ceil(wanted), maxWidth - 2 * margin)
  const rows = Math.round(ink.height * scale)
  const small = scaled(ink, columns, rows)

  // Training pads each batch on the right, so the network expects a little more room there.
  const width = Math.ceil((columns + 3 * margin) / 4) * 4
  const framed: Ink = { width, height, data: new Float32Array(width * height) }
  pasteAtHalfHeight(framed, small, margin)
  return framed
}

/** A little wider than written, with a margin of a tenth. The padding that it was trained with would only cost time. */
export function prepareForSecond(crop: GreyImage): Ink | undefined {
  const { height } = manifests.second.input
  const ink = cutOut(inkOf(crop), 3.4)
  if (!ink) return undefined
  const scale = height / 1.2 / Math.max(ink.height, 8)
  const columns = Math.min(Math.ceil(1.15 * ink.width * scale), maxWidth)
  const width = Math.ceil((columns + height / 3) / 8) * 8
  const framed: Ink = { width, height, data: new Float32Array(width * height) }
  pasteAtHalfHeight(framed, scaled(ink, columns, Math.ceil(ink.height * scale)), height / 6)
  return framed
}
