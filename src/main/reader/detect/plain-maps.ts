import type { GreyImage } from '../image/image.ts'
import { findBlobs } from './blobs.ts'
import type { Detector } from './maps.ts'
import { median, quantile } from '../../../shared/numbers.ts'

const LIGHT_REACH = 7
const RULING_LENGTH = 30

/** The greatest or least value within reach along rows (step 1) or columns (step = width). */
function spread(map: Float32Array, step: number, reach: number, choose: typeof Math.max): Float32Array {
  return map.map((value, at) => {
    for (let far = 1; far <= reach; far++) {
      value = choose(value, map[at - far * step] ?? value, map[at + far * step] ?? value)
    }
    return value
  })
}

/** How much darker than the paper each cell is. Shadows and the table are too wide to count. */
function findDarkness({ width, height, data }: GreyImage): Float32Array {
  const half = width / 2
  const grey = new Float32Array((half * height) / 2).map((_, cell) => {
    const at = 2 * (Math.floor(cell / half) * width + (cell % half))
    return Math.min(data[at]!, data[at + 1]!, data[at + width]!, data[at + width + 1]!)
  })
  let paper: Float32Array = grey
  for (const choose of [Math.max, Math.min]) {
    paper = spread(spread(paper, 1, LIGHT_REACH, choose), half, LIGHT_REACH, choose)
  }
  return paper.map((light, cell) => (light - grey[cell]!) / (light + 30))
}

/** What is left of the darkness without the straight lines in one direction. They may be a little tilted. */
function withoutRuling(darkness: Float32Array, along: number, across: number): Float32Array {
  const lines = spread(spread(darkness, across, 1, Math.max), along, RULING_LENGTH / 2, Math.min)
  const ruling = spread(lines, along, RULING_LENGTH / 2, Math.max)
  return darkness.map((value, cell) => Math.max(0, value - ruling[cell]!))
}

/** Maps by thresholds, for when the network cannot load. They know nothing of tilt, marks or crossing out. */
export const plainDetector: Detector = async (image) => {
  const [width, height] = [image.width / 2, image.height / 2]
  const darkness = withoutRuling(withoutRuling(findDarkness(image), 1, width), width, 1)
  const threshold = Math.max(0.12, 0.35 * quantile(darkness, 0.999))
  const ink = darkness.map((value) => (value > threshold ? 9 : -9))

  const strokes = findBlobs(ink, width, 0).map((cells) => {
    const [rows, columns] = [cells.map((cell) => Math.floor(cell / width)), cells.map((cell) => cell % width)]
    const [top, bottom] = [quantile(rows, 0), quantile(rows, 1)]
    return {
      middle: median(rows),
      tall: bottom - top + 1,
      left: quantile(columns, 0),
      right: quantile(columns, 1),
    }
  })
  const letter = median(strokes.map(({ tall }) => tall).filter((tall) => tall > 3))
  const [beside, half] = [Math.round(0.35 * letter), Math.ceil(0.2 * letter)]
  const core = new Float32Array(ink.length).fill(-9)
  for (const { middle, tall, left, right } of strokes) {
    if (tall < Math.max(4, 0.5 * letter) || tall > 4 * letter) continue
    for (let y = Math.max(0, middle - half); y <= middle + half; y++) {
      core.fill(9, y * width + Math.max(0, left - beside), y * width + Math.min(width, right + beside + 1))
    }
  }
  return {
    width,
    height,
    ink,
    core,
    traitsAt: () => ({ struck: -9, mark: -9, printed: -9, direction: [1, 0] }),
  }
}
