import type { GreyImage } from '../image/image.ts'
import { blobsIn } from './blobs.ts'
import type { Maps } from './maps.ts'
import type { Point } from './view.ts'

/** In pixels: how far from a line the paper shows, and the side below which a box could be a 0 or an O. */
const REACH = 3
const SHORTEST_SIDE = 14
/** A line has at most this share of the paper's light. */
const LINE_LIGHT = 0.75
const UNBROKEN = 0.95
/** The cosine of a corner, which perspective makes other than 0. */
const MOST_SKEW = 0.25

type Side = [from: Point, to: Point]

/** For each grey, the darkest paper on which it is a line. */
const leastPaper = Uint16Array.from({ length: 256 }, (_, grey) => Math.floor((grey + 8) / LINE_LIGHT) + 1)

function markLines(greys: Uint8Array, width: number, start: number, lines: Uint8Array): void {
  const down = REACH * width
  for (let at = start; at < start + width; at++) {
    const least = leastPaper[greys[at]!]!
    const isUpright = greys[at - REACH]! >= least || greys[at + REACH]! >= least
    if (isUpright || greys[at - down]! >= least || greys[at + down]! >= least) lines[at] = 1
  }
}

function findLines({ width, height, data }: GreyImage): Uint8Array {
  const lines = new Uint8Array(data.length)
  for (let y = REACH; y < height - REACH; y++) markLines(data, width, y * width, lines)
  return lines
}

function cornerOf(blob: number[], width: number, right: number, down: number): Point {
  let corner = 0
  for (let index = 0, furthest = -Infinity; index < blob.length; index++) {
    const y = (blob[index]! / width) | 0
    const reach = right * (blob[index]! - y * width) + down * y
    if (reach <= furthest) continue
    furthest = reach
    corner = blob[index]!
  }
  return [corner % width, Math.floor(corner / width)]
}

/** From corner to corner, if the blob is a rectangle that lies about level. */
function sidesOf(blob: number[], width: number): Side[] {
  const corners = [0, 1, 2, 3].map((at) => cornerOf(blob, width, at % 3 ? 1 : -1, at < 2 ? -1 : 1))
  return corners.map((corner, at) => [corner, corners[(at + 1) % 4]!])
}

const stepOf = ([[x, y], [u, v]]: Side): Point => [u - x, v - y]
const lengthOf = (side: Side): number => Math.hypot(...stepOf(side))

function pointsAlong(side: Side): Point[] {
  const [[x, y], [right, down], length] = [side[0], stepOf(side), lengthOf(side)]
  return Array.from({ length }, (_, at) => [
    Math.round(x + (right * at) / length),
    Math.round(y + (down * at) / length),
  ])
}

function isBox(sides: Side[], lines: Uint8Array, width: number): boolean {
  const isOnLine = ([x, y]: Point) => [0, -1, 1, -width, width].some((step) => lines[y * width + x + step])
  return sides.every((side, at) => {
    const next = sides[(at + 1) % 4]!
    const [[x, y], [u, v], length] = [stepOf(side), stepOf(next), lengthOf(side)]
    if (length < SHORTEST_SIDE || Math.abs(x * u + y * v) > MOST_SKEW * length * lengthOf(next)) return false
    const points = pointsAlong(side)
    return points.filter(isOnLine).length >= UNBROKEN * points.length
  })
}

/** The pixels on the outlines of a worksheet's boxes. */
export function findBoxes(image: GreyImage): Point[] {
  const lines = findLines(image)
  return blobsIn(lines, image.width).flatMap((blob) => {
    if (blob.length < 4 * SHORTEST_SIDE) return []
    const sides = sidesOf(blob, image.width)
    // A bold letter may have a square outline too, but it is not hollow.
    const isHollow = blob.length < 0.5 * lengthOf(sides[0]!) * lengthOf(sides[1]!)
    return isHollow && isBox(sides, lines, image.width) ? sides.flatMap(pointsAlong) : []
  })
}

/** The map sees an empty box as a 0, and the end of a long one as a bracket. */
export function clearBoxes(outlines: Point[], { ink, width }: Maps): void {
  for (const [x, y] of outlines) {
    const cell = (y >> 1) * width + (x >> 1)
    for (const row of [cell - width, cell, cell + width]) ink.fill(-Infinity, Math.max(0, row - 1), row + 2)
  }
}
