import { createCanvas, type Canvas, type Image } from '@napi-rs/canvas'
import pLimit from 'p-limit'
import { openDetector } from '../detect/detector.ts'
import { toGrey } from '../detect/grey.ts'
import { findWords } from '../detect/survey.ts'
import { rotate, type Point } from '../detect/view.ts'
import { fitWithin, photoSide, release, toCanvas, toImage, encodePhoto } from '../image/canvas.ts'
import { withPicture } from '../image/decode.ts'
import type { ColourImage } from '../image/image.ts'
import { asBuffer, inspect } from '../image/inspect.ts'
import { renderPages } from '../image/pdf.ts'
import type { SheetPhoto } from '../reader.ts'
import { findSheets, OVERVIEW_SIDE, type FoundSheet } from './find-sheets.ts'
import { rectangleRound } from './polygon.ts'

/** Room round a sheet's outline, as a share of its length. */
const MARGIN = 0.015
/** The long side at which the words on a table of sheets can just be seen. */
const WORDS_SIDE = 1400

/** The sheets' outlines are in the picture's pixels. */
async function sheetsIn(picture: Image | Canvas, overview: ColourImage): Promise<FoundSheet[]> {
  const scaled = (points: Point[], factor: number) => points.map(([x, y]): Point => [x * factor, y * factor])
  const sheets = await findSheets(overview, async () => {
    const grey = toGrey(toImage(fitWithin(picture, WORDS_SIDE)))
    return scaled(await findWords(grey, (await openDetector()).detector), overview.width / grey.width)
  })
  return sheets.map((sheet) => ({ ...sheet, outline: scaled(sheet.outline, picture.width / overview.width) }))
}

/** One sheet, with its long sides upright and nothing of its neighbours. */
async function cutOut(
  picture: Image | Canvas,
  { outline, warnings }: FoundSheet,
): Promise<Omit<SheetPhoto, 'among'>> {
  const { centre, angle, ...size } = rectangleRound(outline)
  const margin = MARGIN * size.height
  const [width, height] = [size.width + 2 * margin, size.height + 2 * margin]
  const scale = Math.min(1, photoSide / height)
  const [left, top] = rotate([-width / 2, -height / 2], angle)
  const corner: Point = [centre[0] + left, centre[1] + top]

  const canvas = createCanvas(Math.round(width * scale), Math.round(height * scale))
  const context = canvas.getContext('2d')
  context.fillStyle = 'grey'
  context.fillRect(0, 0, canvas.width, canvas.height)
  context.scale(scale, scale)
  context.rotate(-angle)
  context.translate(-corner[0], -corner[1])
  const grow = 1 + (2 * margin) / size.width
  context.beginPath()
  for (const [x, y] of outline)
    context.lineTo(centre[0] + (x - centre[0]) * grow, centre[1] + (y - centre[1]) * grow)
  context.clip()
  context.imageSmoothingQuality = scale < 0.5 ? 'medium' : 'low'
  context.drawImage(picture, 0, 0)
  const origin = { corner, angle, scale, width: picture.width, height: picture.height }
  return { ...(await encodePhoto(canvas)), origin, warnings }
}

async function photosOf(picture: Image | Canvas): Promise<SheetPhoto[]> {
  const { width, height } = picture
  const whole = fitWithin(picture, photoSide)
  const scale = Math.max(whole.width, whole.height) / Math.max(width, height)
  const overview = toImage(fitWithin(whole, OVERVIEW_SIDE))
  // Most photos are of one sheet, so it is encoded while others are looked for.
  const [photo, sheets] = await Promise.all([encodePhoto(whole), sheetsIn(picture, overview)])
  if (sheets.length === 0)
    return [{ ...photo, origin: { corner: [0, 0], angle: 0, scale, width, height }, among: 1, warnings: [] }]
  const photos = await pLimit(2).map(sheets, (sheet) => cutOut(picture, sheet))
  return photos.map((cut) => ({ ...cut, among: sheets.length }))
}

/** A photo of each sheet in an image, or in each page of a PDF. */
export async function preparePhotos(
  bytes: Uint8Array,
  onProgress?: (share: number) => void,
): Promise<SheetPhoto[]> {
  const file = asBuffer(bytes)
  if (inspect(file) !== 'pdf') return withPicture(file, photoSide, photosOf)
  const photos: SheetPhoto[] = []
  let page = 0
  for await (const { image, count } of renderPages(file, photoSide)) {
    const canvas = toCanvas(image)
    page++
    photos.push(...(await photosOf(canvas)).map((photo) => ({ ...photo, page })))
    release(canvas)
    onProgress?.(page / count)
  }
  return photos
}
