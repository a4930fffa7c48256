import { InputError } from '../../../shared/input-error.ts'
import { message } from '../../../shared/messages/message.ts'
import type { GreyImage } from '../image/image.ts'
import { findBlobs } from './blobs.ts'
import type { Maps } from './maps.ts'
import { clamp, quantile, sigmoid, sum, weightedMedian } from '../../../shared/numbers.ts'
import { makePatch, project, type Patch } from './patch.ts'
import { rotate, type Point } from './view.ts'

const CORE_THRESHOLD = -0.3
const FEWEST_CELLS = 3
/** In cells. A shorter band may be the slope of a 7 or a 1, which says nothing of its line. */
const SHORTEST_WORD = 12
export const FAINTEST_PENCIL = 0.06
/** No list has as many words, and the later steps take time by the square of their number. */
const MOST_BANDS = 500
const CLEAR_AMONG_CLUTTER = 0.72

export interface Cores {
  cores: Patch[]
  /** The cells of bands that are a pattern, whose ink is nobody's. */
  clutter: number[]
  /** Of the lines that lie within 45° of level on the map, or else square to those that do not. */
  angle: number
  /** Most of the writing runs up or down the map. */
  isSteep: boolean
}

interface Band {
  cells: number[]
  centre: Point
  length: number
  /** The chance that it is writing. */
  writing: number
  /** Twice its angle as a vector, longer the more it can be trusted. */
  direction: Point
}

const mean = (values: ArrayLike<number>) => sum(Array.from(values)) / values.length

/** A long band shows its own angle. For a short one the network's guess, which also sees the ruling, is better. */
function measureBand(cells: number[], maps: Maps): Band {
  const [xs, ys] = project(cells, maps.width, 0)
  const centre: Point = [mean(xs), mean(ys)]
  let [xx, yy, xy, cos, sin] = [0, 0, 0, 0, 0]
  cells.forEach((cell, index) => {
    const [x, y] = [xs[index]! - centre[0], ys[index]! - centre[1]]
    const { direction } = maps.traitsAt(cell)
    xx += x * x
    yy += y * y
    xy += x * y
    cos += direction[0]
    sin += direction[1]
  })
  const stretch = Math.hypot(xx - yy, 2 * xy)
  const length = Math.sqrt((6 * (xx + yy + stretch)) / cells.length) + 1
  const slimness = Math.min(14, length ** 2 / cells.length)
  const [own, guessed] = [(slimness / 6) ** 3 / (stretch || 1), Math.min(1, slimness / 6) / cells.length]
  const writing = mean(cells.map((cell) => sigmoid(maps.core[cell]!)))
  return {
    cells,
    centre,
    length,
    writing,
    direction: [own * (xx - yy) + guessed * cos, own * 2 * xy + guessed * sin],
  }
}

/** How much darker the strokes in a band are than the paper between them. */
export function contrastOf(cells: number[], { width, data }: GreyImage): number {
  const greys = cells.flatMap((cell) => {
    const at = 2 * (Math.floor((2 * cell) / width) * width + (cell % (width / 2)))
    return [data[at]!, data[at + width + 1]!]
  })
  // The constant discounts dark places, where the camera's noise is a large share of the light.
  return 1 - (quantile(greys, 0.04) + 100) / (quantile(greys, 0.92) + 100)
}

/** The network takes faint marks for pencil. Beside real writing they are more often wood grain or show-through. */
function doubtTheFaint(bands: Band[], image: GreyImage): Band[] {
  const measured = bands.map((band) => ({ band, contrast: contrastOf(band.cells, image) }))
  const usual = weightedMedian(
    measured,
    ({ contrast }) => contrast,
    ({ band, contrast }) => band.length * band.writing ** 6 * contrast,
  )
  return measured.map(({ band, contrast }) => ({
    ...band,
    writing: band.writing * clamp(contrast / Math.max(FAINTEST_PENCIL, 0.45 * usual), 0.05, 1),
  }))
}

/** Neighbours share a tilt, which changes slowly across a page that is bent or seen in perspective. */
function directionAt([x, y]: Point, bands: Band[], reach: number): Point {
  let [cos, sin] = [0, 0]
  for (const { centre, direction, writing } of bands) {
    const weight = writing ** 6 / (1 + ((centre[0] - x) ** 2 + (centre[1] - y) ** 2) / reach ** 2) ** 2
    cos += weight * direction[0]
    sin += weight * direction[1]
  }
  return [cos, sin]
}

const angleOf = ([cos, sin]: Point): number => Math.atan2(sin, cos) / 2

/**
 * The direction, within 45° of level, that the bands run along or square to. Their angles are doubled once more,
 * or the upright signs of a spaced sum would cancel its level ones and leave only noise.
 */
function findLevel(bands: Band[]): Point {
  const doubled = bands.map((band) => {
    const [cos, sin] = band.direction
    return { ...band, direction: rotate([cos, sin], Math.atan2(sin, cos)) }
  })
  return rotate([1, 0], angleOf(directionAt([0, 0], doubled, Infinity)))
}

/** Lines that run up the page, as print in a margin does, have no say in the tilt of those that run across it. */
function findAngles(bands: Band[]) {
  const reach = 20 * mean(bands.map(({ cells, length }) => cells.length / length))
  const level = findLevel(bands)
  const runsLevel = ([cos, sin]: Point) => cos * level[0] + sin * level[1] >= 0
  const isLevel = ({ direction }: Band) => runsLevel(direction)
  const [across, upward] = [bands.filter(isLevel), bands.filter((band) => !isLevel(band))]
  const angleAt = (band: Band) => {
    const isLong = band.length > SHORTEST_WORD && band.length ** 2 > 3 * band.cells.length
    const fellows = isLong && !isLevel(band) ? upward : across
    return angleOf(fellows.length ? directionAt(band.centre, fellows, reach) : level)
  }
  const isSteep = !runsLevel(directionAt([0, 0], bands, Infinity))
  const [cos, sin] = directionAt([0, 0], isSteep ? upward : across, Infinity)
  return { angleAt, angle: angleOf(isSteep ? [-cos, -sin] : [cos, sin]), isSteep }
}

/** The band through each word, and the angle of the writing as a whole. */
export function findCores(maps: Maps, image: GreyImage): Cores {
  const blobs = findBlobs(maps.core, maps.width, CORE_THRESHOLD).filter(
    (cells) => cells.length >= FEWEST_CELLS,
  )
  const all = doubtTheFaint(
    blobs.map((cells) => measureBand(cells, maps)),
    image,
  )
  // A sheet may lie on a carpet or a cloth whose pattern looks a little like writing.
  const bands = all.length > MOST_BANDS ? all.filter(({ writing }) => writing > CLEAR_AMONG_CLUTTER) : all
  if (bands.length > MOST_BANDS) throw new InputError(message('reader.tooMuchWriting'))
  const { angleAt, angle, isSteep } = findAngles(bands)
  const toCore = (band: Band) =>
    makePatch(band.cells, maps.width, {
      angle: angleAt(band),
      contrast: 0,
      writing: band.writing,
      struck: mean(band.cells.map((cell) => sigmoid(maps.traitsAt(cell).struck))),
      mark: mean(band.cells.map((cell) => sigmoid(maps.traitsAt(cell).mark))),
      printed: mean(band.cells.map((cell) => sigmoid(maps.traitsAt(cell).printed))),
    })
  const clutter = bands === all ? [] : all.filter(({ writing }) => writing <= CLEAR_AMONG_CLUTTER)
  return {
    cores: bands.map(toCore),
    clutter: clutter.flatMap(({ cells }) => cells),
    angle,
    isSteep,
  }
}
