import type { GreyImage } from '../image/image.ts'
import { findBlobs } from './blobs.ts'
import { clearBoxes, findBoxes } from './boxes.ts'
import { findRows } from './rows.ts'
import { contrastOf, FAINTEST_PENCIL, findCores } from './cores.ts'
import { SIDE_STEP, type Detector, type Maps } from './maps.ts'
import { median, quantile } from '../../../shared/numbers.ts'
import { project, widthOf, type Patch } from './patch.ts'
import { shareInk, usualBody } from './share-ink.ts'
import { renderView, toPhoto, type Point, type Viewport } from './view.ts'

export interface Ink {
  patches: Patch[]
  /** Strokes that are too small to be a letter, and stand by no word. In a sum they may be a minus or a 1. */
  specks: Patch[]
  /** The usual body of the writing, in cells. */
  body: number
}

/** All the writing in a photo. */
export interface Survey extends Ink {
  photo: GreyImage
  /** The map that the patches' cells lie on. */
  view: Viewport
  /** In the photo, of the lines that are about level on the map. */
  angle: number
  /** Most of the writing runs up or down the photo. */
  isSideways: boolean
  /** Hundreds of doubtful words were left out as a pattern. */
  isCluttered?: boolean
}

const LIKELY_WRITING = 0.7
/** A lone sign gets a lower chance than a word. */
export const LIKELY_SIGN = 0.6
/** A contrast that grain, ruling and shadows do not reach. */
export const DARK_STROKE = 0.4
/** As a share of the writing's contrast: a fainter speck is a scrap of ruling. */
const FAINTEST_SPECK = 0.5
/** The map's chance that a patch is writing, above which it is never thrown away. */
export const CLEAR_WRITING = 0.8

/** A view that overhangs the photo is filled with streaks of its edge, which are not ink. */
function clearBeyond(photo: GreyImage, view: Viewport, { ink, core, width, height }: Maps): void {
  function clear(column: number, row: number): boolean {
    const [x, y] = toPhoto(view, [column + 0.5, row + 0.5])
    const isBeyond = x < 0 || y < 0 || x > photo.width || y > photo.height
    if (isBeyond) ink[row * width + column] = core[row * width + column] = -Infinity
    return isBeyond
  }
  for (let row = 0; row < height; row++) {
    let [left, right] = [0, width - 1]
    while (left <= right && clear(left, row)) left++
    while (right > left && clear(right, row)) right--
  }
}

async function mapOf(photo: GreyImage, detector: Detector, window: Viewport) {
  const fit = (side: number) => Math.max(2, Math.ceil(side / SIDE_STEP)) * SIDE_STEP
  const image = renderView(photo, { ...window, width: fit(window.width), height: fit(window.height) })
  const [maps, boxes] = await Promise.all([detector(image), findBoxes(image)])
  clearBoxes(boxes, maps)
  const view = { ...window, scale: window.scale / 2, width: maps.width, height: maps.height }
  clearBeyond(photo, view, maps)
  return { image, view, maps }
}

/** The darkest pixel of each cell, against the paper a little above and below it. */
function withContrast(patch: Patch, { width, data }: GreyImage): Patch {
  const [inks, papers]: [number[], number[]] = [[], []]
  for (const cell of patch.cells) {
    const at = 2 * (Math.floor(cell / patch.stride) * width + (cell % patch.stride))
    inks.push(Math.min(data[at]!, data[at + 1]!, data[at + width]!, data[at + width + 1]!))
    papers.push(Math.max(data[at - 5 * width - 3] ?? 0, data[at + 6 * width + 4] ?? 0))
  }
  return { ...patch, contrast: 1 - quantile(inks, 0.2) / Math.max(1, quantile(papers, 0.6)) }
}

export async function look(photo: GreyImage, detector: Detector, window: Viewport): Promise<Survey> {
  const { image, view, maps } = await mapOf(photo, detector, window)
  const cores = findCores(maps, image)
  const ink = shareInk(maps, cores)
  const patches = ink.patches.map((patch) => withContrast(patch, image))
  const faintest = FAINTEST_SPECK * median(patches.filter(isLikely).map(({ contrast }) => contrast))
  const angle = window.angle + cores.angle
  return {
    photo,
    view,
    patches,
    specks: ink.specks.map((speck) => withContrast(speck, image)).filter((it) => it.contrast > faintest),
    body: usualBody(patches),
    isCluttered: cores.clutter.length > 0,
    angle,
    isSideways: cores.isSteep !== Math.abs(angle) > Math.PI / 4,
  }
}

export function wholeOf({ width, height }: GreyImage, pixels: number): Viewport {
  const scale = Math.min(2, Math.sqrt(pixels / (width * height)))
  return { origin: [0, 0], angle: 0, scale, width: width * scale, height: height * scale }
}

/** The middle of each word in a photo of several sheets. By its ink, since a core shows only in level writing. */
export async function findWords(photo: GreyImage, detector: Detector): Promise<Point[]> {
  const { image, view, maps } = await mapOf(photo, detector, wholeOf(photo, photo.width * photo.height))
  return findBlobs(maps.ink, maps.width, 0.5)
    .filter((cells) => cells.length >= 25 && contrastOf(cells, image) > FAINTEST_PENCIL)
    .map((cells) => toPhoto(view, project(cells, maps.width, 0).map(median) as Point))
}

export const isWord = (patch: Patch): boolean =>
  patch.writing > LIKELY_WRITING && widthOf(patch) > 1.2 * patch.body

export const isLongWord = (patch: Patch): boolean => isWord(patch) && widthOf(patch) > 2.5 * patch.body

const isLikely = ({ writing, contrast }: Patch): boolean =>
  writing > (contrast > DARK_STROKE ? 0.5 : LIKELY_SIGN)

/** A word, or signs in a row that stand too far apart to look like one. */
export const hasWriting = ({ patches, specks, body }: Ink): boolean =>
  patches.some(isWord) ||
  findRows([...patches, ...specks], body, 6).some((row) => row.length > 2 && row.filter(isLikely).length > 1)
