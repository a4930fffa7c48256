import { setImmediate } from 'node:timers/promises'
import { createCanvas, type Canvas, type Image } from '@napi-rs/canvas'
import pLimit from 'p-limit'
import type { LanguageName } from '../../../shared/languages/names.ts'
import { sum } from '../../../shared/numbers.ts'
import { openDetector } from '../detect/detector.ts'
import { toGrey } from '../detect/grey.ts'
import { findWords } from '../detect/survey.ts'
import { rotate, type Point } from '../detect/view.ts'
import { fitWithin, photoSide, release, toCanvas, toImage, encodePhoto, traySide } from '../image/canvas.ts'
import { withPicture } from '../image/decode.ts'
import type { ColourImage } from '../image/image.ts'
import { asBuffer, inspect } from '../image/inspect.ts'
import { renderPages } from '../image/pdf.ts'
import type { Photo, PhotoContents, SheetPhoto, TrayReading } from '../reader.ts'
import { findSheets, OVERVIEW_SIDE, type FoundSheet } from './find-sheets.ts'
import { hasList } from './has-list.ts'
import { findOutlines, type Outlines } from './outlines.ts'
import { depthIn, rectangleRound } from './polygon.ts'
import { coverFor, paintOutTray, type TrayCover } from './tray-cover.ts'

/** Room round a sheet's outline, as a share of its length. */
const MARGIN = 0.015
/** The long side at which the words on a table of sheets can just be seen. */
const WORDS_SIDE = 1400

/** The sheets' outlines are in the picture's pixels. */
async function sheetsIn(
  picture: Image | Canvas,
  outlines: Outlines,
  tray?: TrayCover,
): Promise<FoundSheet[]> {
  const overview = outlines.image
  const scaled = (points: Point[], factor: number) => points.map(([x, y]): Point => [x * factor, y * factor])
  const inOverview = (points: Point[]) => scaled(points, overview.width / picture.width)
  async function wordsIn(): Promise<Point[]> {
    const grey = toGrey(toImage(fitWithin(picture, WORDS_SIDE)))
    const words = scaled(await findWords(grey, await openDetector()), picture.width / grey.width)
    return inOverview(words.filter((word) => !tray || depthIn(tray.surround, word) < 0))
  }
  const sheets = await findSheets(outlines, wordsIn, tray && inOverview(tray.outline))
  return sheets.map((sheet) => ({ ...sheet, outline: scaled(sheet.outline, picture.width / overview.width) }))
}

/** One sheet, with its long sides upright and nothing of its neighbours. */
async function cutOut(
  picture: Image | Canvas,
  { outline, warnings }: FoundSheet,
  tray?: TrayCover,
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
  if (tray) paintOutTray(canvas, tray)
  const origin = { corner, angle, scale, width: picture.width, height: picture.height }
  return { ...(await encodePhoto(canvas)), origin, warnings }
}

/** Which way each sheet lies from the middle of them all. */
function placesOf(sheets: FoundSheet[]): number[] {
  const centres = sheets.map(({ outline }) => rectangleRound(outline).centre)
  const [x, y] = [0, 1].map((axis) => sum(centres.map((centre) => centre[axis]!)) / centres.length)
  return centres.map((centre) => Math.atan2(centre[1] - y!, centre[0] - x!))
}

/** The one sheet of a picture, without the tray. Nothing if there is no list beside the tray. */
async function withoutTray(picture: Image | Canvas, tray: TrayCover): Promise<Photo | undefined> {
  const { width, height } = picture
  const whole = fitWithin(picture, photoSide)
  const scale = Math.max(whole.width, whole.height) / Math.max(width, height)
  whole.getContext('2d').scale(scale, scale)
  paintOutTray(whole, tray)
  const surround = tray.surround.map(([x, y]): Point => [x / width, y / height])
  if (await hasList(toImage(fitWithin(whole, WORDS_SIDE)), surround)) return encodePhoto(whole)
  release(whole)
  return undefined
}

/** `whole` is the picture at the size of a sheet's photo, and is released. */
async function photosOf(
  picture: Image | Canvas,
  whole: Canvas,
  findTray?: (image: ColourImage) => Promise<TrayCover | undefined>,
): Promise<SheetPhoto[]> {
  const smaller = fitWithin(whole, traySide)
  const overview = toImage(fitWithin(smaller, OVERVIEW_SIDE))
  async function search() {
    if (!findTray) release(smaller)
    // The outlines wait a turn, to be found while the network looks for dice.
    const [tray, outlines] = await Promise.all([
      findTray?.(toImage(smaller)),
      setImmediate(overview).then(findOutlines),
    ])
    return { tray, sheets: await sheetsIn(picture, outlines, tray) }
  }
  // Most photos are of one sheet, so it is encoded while a tray and other sheets are looked for.
  const [plain, { tray, sheets }] = await Promise.all([encodePhoto(whole), search()])
  if (sheets.length > 0) {
    const places = sheets.length > 1 ? placesOf(sheets) : []
    const photos = await pLimit(2).map(sheets, (sheet) => cutOut(picture, sheet, tray))
    return photos.map((cut, at) => ({ ...cut, among: sheets.length, place: places[at] }))
  }
  const photo = tray ? await withoutTray(picture, tray) : plain
  if (!photo) return []
  const { width, height } = picture
  const scale = Math.max(photo.width, photo.height) / Math.max(width, height)
  return [{ ...photo, origin: { corner: [0, 0], angle: 0, scale, width, height }, among: 1, warnings: [] }]
}

/** Lends each picture of a file in turn: the one of an image, or each page of a PDF. */
async function sheetsOfFile(
  bytes: Uint8Array,
  cut: (picture: Image | Canvas, whole: Canvas) => Promise<SheetPhoto[]>,
  onProgress?: (share: number) => void,
): Promise<SheetPhoto[]> {
  const file = asBuffer(bytes)
  const use = (picture: Image | Canvas) => cut(picture, fitWithin(picture, photoSide))
  if (inspect(file) !== 'pdf') return withPicture(file, photoSide, use)
  const photos: SheetPhoto[] = []
  let page = 0
  for await (const { image, count } of renderPages(file, photoSide)) {
    const canvas = toCanvas(image)
    page++
    photos.push(...(await use(canvas)).map((photo) => ({ ...photo, page })))
    release(canvas)
    onProgress?.(page / count)
  }
  return photos
}

/** A photo of each sheet in an image, or in each page of a PDF. */
export const preparePhotos = (
  bytes: Uint8Array,
  onProgress?: (share: number) => void,
): Promise<SheetPhoto[]> => sheetsOfFile(bytes, photosOf, onProgress)

/** The tray and the sheets, whichever the file shows. Of a PDF's trays, the first whole one counts. */
export async function takeIn(
  bytes: Uint8Array,
  language?: LanguageName,
  onProgress?: (share: number) => void,
): Promise<PhotoContents> {
  // Loaded late, so that a sheet can be taken in without the models' code.
  const { seeTray } = await import('../dice/read-tray.ts')
  const trays: TrayReading[] = []
  const cut = (picture: Image | Canvas, whole: Canvas): Promise<SheetPhoto[]> =>
    photosOf(picture, whole, async (image) => {
      const { reading, grid } = await seeTray(image, language)
      trays.push(reading)
      return grid && coverFor(grid, image, picture.width / image.width)
    })
  const sheets = await sheetsOfFile(bytes, cut, onProgress)
  return { tray: trays.find(({ shows }) => shows === 'tray') ?? trays[0]!, sheets }
}
