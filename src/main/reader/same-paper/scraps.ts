import { greyAt, shrink } from '../detect/grey.ts'
import { widthOf, type Patch } from '../detect/patch.ts'
import type { Survey } from '../detect/survey.ts'
import { rotate, toPhoto } from '../detect/view.ts'
import { pointIn, type Frame } from './frame.ts'

/** A small picture of one piece of ink. */
export interface Scrap extends Frame {
  /** By rows. */
  greys: ArrayLike<number>
  /** It has shape enough to be known again, as a dash or a speck has not. */
  isTelling: boolean
}

/** Gives the greys of a photo in a frame. */
export type Sampler = (frame: Frame) => Float32Array

/** Samples for the height of a small letter: enough to tell two writings of one word apart. */
export const BODY = 10
/** Samples of paper round the ink. */
const ROOM = 1.5

/** In the photo's pixels. */
const stepOf = ({ body, view }: Survey): number => body / view.scale / BODY

export function samplerOf(survey: Survey): Sampler {
  // Averaged first, so that no stroke falls between samples.
  const scale = Math.min(1, 1 / stepOf(survey))
  const small = shrink(survey.photo, scale)
  return (frame) => {
    const { columns, rows, along } = frame
    const [stepX, stepY] = [along[0] * scale, along[1] * scale]
    const greys = new Float32Array(columns * rows)
    for (let row = 0, at = 0; row < rows; row++) {
      const first = pointIn(frame, (1 - columns) / 2, row + (1 - rows) / 2)
      const [x, y] = [first[0] * scale, first[1] * scale]
      for (let column = 0; column < columns; column++)
        greys[at++] = greyAt(small, x + column * stepX, y + column * stepY)
    }
    return greys
  }
}

export function frameOf(survey: Survey, patch: Patch): Frame {
  const { left, right, top, bottom } = patch
  const [step, angle] = [stepOf(survey), survey.view.angle + patch.angle]
  const samples = (cells: number) => Math.ceil((cells * BODY) / survey.body + 2 * ROOM)
  return {
    centre: toPhoto(survey.view, rotate([(left + right) / 2, (top + bottom) / 2], patch.angle)),
    along: rotate([step, 0], angle),
    down: rotate([0, step], angle),
    columns: samples(right - left),
    rows: samples(bottom - top),
  }
}

export const scrapsOf = (survey: Survey, sample: Sampler): Scrap[] =>
  survey.patches.map((patch) => {
    const frame = frameOf(survey, patch)
    const isLarge = Math.min(widthOf(patch), patch.bottom - patch.top) > 0.7 * survey.body
    return { ...frame, greys: sample(frame), isTelling: isLarge && patch.writing > 0.7 }
  })

/**
 * Greys with each row's mean taken off, at a length of 1. Ruling, a line through the word and the band of ink that all
 * words share then count for nothing.
 */
export function shapeOf(greys: ArrayLike<number>, columns: number): Float32Array {
  const shape = new Float32Array(greys)
  let squares = 1e-6
  for (let start = 0; start < shape.length; start += columns) {
    let total = 0
    for (let at = start; at < start + columns; at++) total += shape[at]!
    for (let at = start; at < start + columns; at++) squares += (shape[at]! -= total / columns) ** 2
  }
  const length = Math.sqrt(squares)
  for (let at = 0; at < shape.length; at++) shape[at]! /= length
  return shape
}

/** The correlation of a shape with the part of some greys, `stride` wide, that begins at `start`. 1 for the same ink. */
export function likenessAt(
  shape: Float32Array,
  columns: number,
  greys: Float32Array,
  stride = columns,
  start = 0,
): number {
  let [product, squares] = [0, 1e-6]
  for (let at = 0, row = start; at < shape.length; row += stride) {
    let total = 0
    for (let column = 0; column < columns; column++) {
      const grey = greys[row + column]!
      product += grey * shape[at++]!
      total += grey
      squares += grey * grey
    }
    squares -= (total * total) / columns
  }
  return product / Math.sqrt(Math.max(1e-6, squares))
}

/** From 0, the darkest of the greys, to 1, the lightest. */
export function stretched(greys: ArrayLike<number>): Float32Array {
  const values = new Float32Array(greys)
  let [low, high] = [Infinity, -Infinity]
  for (let at = 0; at < values.length; at++) {
    low = Math.min(low, values[at]!)
    high = Math.max(high, values[at]!)
  }
  for (let at = 0; at < values.length; at++) values[at] = (values[at]! - low) / (high - low || 1)
  return values
}

/** The share of the old strokes where there is now bare paper. Ink that was added does not change it. */
export function lostShare(old: ArrayLike<number>, now: ArrayLike<number>): number {
  const before = stretched(old)
  const underStrokes = stretched(now).filter((_, at) => before[at]! < 0.45)
  return underStrokes.filter((grey) => grey > 0.8).length / underStrokes.length
}

const THUMB = { columns: 16, rows: 4 }

/** A scrap at one size whatever its own, for a first guess at which scraps are the same. */
export function thumbnailOf({ greys, columns, rows }: Scrap): Float32Array {
  const [totals, counts] = [0, 0].map(() => new Float32Array(THUMB.columns * THUMB.rows)) as [
    Float32Array,
    Float32Array,
  ]
  // Twice as fine as the scrap, so that the narrowest leaves no cell empty.
  for (let y = 0; y < rows; y++) {
    const row = Math.floor(((y + 0.5) * THUMB.rows) / rows) * THUMB.columns
    for (let x = 0.25; x < columns; x += 0.5) {
      const cell = row + Math.floor((x * THUMB.columns) / columns)
      totals[cell]! += greys[y * columns + Math.floor(x)]!
      counts[cell]!++
    }
  }
  return shapeOf(
    totals.map((total, cell) => total / (counts[cell]! || 1)),
    THUMB.columns,
  )
}
