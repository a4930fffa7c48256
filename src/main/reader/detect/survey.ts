import type { GreyImage } from '../image/image.ts'
import { findBlobs } from './blobs.ts'
import { contrastOf, FAINTEST_PENCIL, findCores } from './cores.ts'
import { SIDE_STEP, type Detector, type Maps } from './maps.ts'
import { median } from '../../../shared/numbers.ts'
import { project, widthOf, type Patch } from './patch.ts'
import { shareInk, usualBody } from './share-ink.ts'
import { renderView, toPhoto, type Point, type Viewport } from './view.ts'

/** All the writing in a photo. */
export interface Survey {
  photo: GreyImage
  /** The map that the patches' cells lie on. */
  view: Viewport
  patches: Patch[]
  /** The usual body of the writing, in cells. */
  body: number
  /** Of the writing in the photo, within a quarter turn either way. */
  angle: number
  /** Hundreds of doubtful words were left out as a pattern. */
  isCluttered?: boolean
}

const LIKELY_WRITING = 0.7
/** The map's chance that a patch is writing, above which it is never thrown away. */
export const CLEAR_WRITING = 0.8

/** A view that overhangs the photo is filled with streaks of its edge, which are not ink. */
function clearBeyond(photo: GreyImage, view: Viewport, { ink, core, width }: Maps): void {
  for (let cell = 0; cell < ink.length; cell++) {
    if (ink[cell]! < -1 && core[cell]! < -1) continue
    const [x, y] = toPhoto(view, [(cell % width) + 0.5, Math.floor(cell / width) + 0.5])
    if (x < 0 || y < 0 || x > photo.width || y > photo.height) ink[cell] = core[cell] = -Infinity
  }
}

async function mapOf(photo: GreyImage, detector: Detector, window: Viewport) {
  const fit = (side: number) => Math.max(2, Math.ceil(side / SIDE_STEP)) * SIDE_STEP
  const image = renderView(photo, { ...window, width: fit(window.width), height: fit(window.height) })
  const maps = await detector(image)
  const view = { ...window, scale: window.scale / 2, width: maps.width, height: maps.height }
  clearBeyond(photo, view, maps)
  return { image, view, maps }
}

export async function look(photo: GreyImage, detector: Detector, window: Viewport): Promise<Survey> {
  const { image, view, maps } = await mapOf(photo, detector, window)
  const cores = findCores(maps, image)
  const patches = shareInk(maps, cores)
  const turn = window.angle + cores.angle
  return {
    photo,
    view,
    patches,
    body: usualBody(patches),
    isCluttered: cores.clutter.length > 0,
    angle: turn - Math.PI * Math.round(turn / Math.PI),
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

export const hasWriting = ({ patches }: Survey): boolean => patches.some(isWord)

export const isSideways = (survey: Survey): boolean => Math.abs(survey.angle) > Math.PI / 4
