import type { GreyImage } from '../image/image.ts'
import { blankImage, enlarge } from './grey.ts'
import { clamp, quantile } from '../../../shared/numbers.ts'
import { project, widthOf, type Patch } from './patch.ts'
import { findRuling } from './ruling.ts'
import type { Survey } from './survey.ts'
import { renderDetail, rotate, toPhoto } from './view.ts'

const TALLEST = 72
/** In cells: room round the patch, and how far beyond the map's ink a stroke is still kept. */
const ROOM = 4
const HALO = 1
/** As a share of the paper's light: anything fainter is its grain. */
const FAINTEST = 0.04
/** As shares of the ink's darkness. */
const GRAIN = 0.08
const DARKEST_RULING = 0.6

/** White over the patch's own ink, one pixel a cell, level with its line. */
function drawMask(patch: Patch): GreyImage {
  const mask = blankImage(
    Math.ceil(widthOf(patch)) + 2 * ROOM,
    Math.ceil(patch.bottom - patch.top) + 2 * ROOM,
  )
  const [along, across] = project(patch.cells, patch.stride, patch.angle)
  along.forEach((place, index) => {
    const x = Math.floor(place - patch.left + ROOM)
    const y = Math.floor(across[index]! - patch.top + ROOM)
    for (let row = y - HALO; row <= y + HALO; row++) {
      mask.data.fill(255, row * mask.width + x - HALO, row * mask.width + x + HALO + 1)
    }
  })
  return mask
}

/** The paper's own grey under every pixel, from the light end of each block of the picture. */
function findPaper({ width, height, data }: GreyImage, block: number): GreyImage {
  const paper = blankImage(Math.ceil(width / block), Math.ceil(height / block))
  const counts = new Uint32Array(256)
  for (let at = 0; at < paper.data.length; at++) {
    const left = Math.max(0, Math.min(width - block, (at % paper.width) * block))
    const top = Math.max(0, Math.min(height - block, Math.floor(at / paper.width) * block))
    const [right, bottom] = [Math.min(width, left + block), Math.min(height, top + block)]
    counts.fill(0)
    for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) counts[data[y * width + x]!]!++
    let [grey, rest] = [256, 0.2 * (right - left) * (bottom - top)]
    while (rest > 0) rest -= counts[--grey]!
    paper.data[at] = Math.max(1, grey)
  }
  return paper
}

/** A patch as the recogniser wants it: level, dark on white, and with nothing else in sight. */
export function cropPatch({ photo, view }: Survey, patch: Patch): GreyImage {
  const mask = drawMask(patch)
  const zoom = Math.min(Math.max(1 / view.scale, 40 / mask.height), TALLEST / (mask.height - 2 * ROOM))
  const [width, height] = [Math.ceil(mask.width * zoom), Math.ceil(mask.height * zoom)]
  const origin = toPhoto(view, rotate([patch.left - ROOM, patch.top - ROOM], patch.angle))
  const crop = renderDetail(photo, {
    origin,
    angle: view.angle + patch.angle,
    scale: view.scale * zoom,
    width,
    height,
  })

  const block = Math.ceil(Math.max(5, patch.body) * zoom)
  const paper = enlarge(findPaper(crop, block), block, width, height)
  const cover = enlarge(mask, zoom, width, height)
  const darkness = new Float32Array(width * height)
  const own = new Float32Array(width * height)
  const samples: number[] = []
  for (let at = 0; at < own.length; at++) {
    own[at] = cover[at]! / 255
    darkness[at] = 1 - crop.data[at]! / paper[at]!
    if (at % 3 === 0 && own[at]) samples.push(darkness[at]!)
  }
  const full = quantile(samples, 0.97)
  if (full < FAINTEST) return { ...crop, data: crop.data.fill(255) }
  const ruling = findRuling(darkness, own, width)
  for (let at = 0; at < darkness.length; at++) {
    const line = Math.min(DARKEST_RULING, ruling[at]! / full)
    const floor = Math.max(GRAIN, line)
    crop.data[at] = 255 - 255 * own[at]! * clamp((darkness[at]! / full - floor) / (1 - floor), 0, 1)
  }
  return crop
}
