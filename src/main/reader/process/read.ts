import type { Box, PlacedReading } from '../../../shared/reading.ts'
import { readAnswerSheet } from '../answer-sheet/read.ts'
import { encodePhoto, photoSide, turn } from '../image/canvas.ts'
import { decodeImage, decodeToCanvas } from '../image/decode.ts'
import type { Photo, SheetReading, SheetRequest, Spot } from '../reader.ts'
import { readSpot } from '../layout/read-spot.ts'
import { readNewInk } from '../same-paper/read.ts'

// A large photo is read at a smaller size, while callers speak in its own pixels.

const scaleBox = (box: Box, factor: number): Box => box.map((value) => Math.round(value * factor)) as Box

const scaleEntries = (entries: PlacedReading[], factor: number): PlacedReading[] =>
  entries.map((entry) => ({ ...entry, box: scaleBox(entry.box, factor) }))

const scaleSpot = (spot: Spot, factor: number): Spot =>
  spot.kind === 'point'
    ? { ...spot, x: spot.x * factor, y: spot.y * factor }
    : { ...spot, box: scaleBox(spot.box, factor) }

async function turnPhoto(file: Uint8Array, longSide: number, quarterTurns: number): Promise<Photo> {
  return encodePhoto(turn((await decodeToCanvas(file, longSide)).canvas, quarterTurns))
}

export async function readPhoto(
  request: SheetRequest,
  onProgress: (share: number) => void,
): Promise<SheetReading> {
  const { image: file, ...options } = request
  onProgress(0)
  const { image, scale } = await decodeImage(file, photoSide)
  const { entries, heading, ...rest } =
    (await readAnswerSheet(image, options, onProgress)) ?? (await readNewInk(image, options, onProgress))

  const reading: SheetReading = { ...rest, entries: scaleEntries(entries, 1 / scale) }
  if (heading) reading.heading = heading.box ? { ...heading, box: scaleBox(heading.box, 1 / scale) } : heading
  if (rest.quarterTurns) reading.turned = await turnPhoto(file, photoSide / scale, rest.quarterTurns)
  onProgress(1)
  return reading
}

export async function readPhotoSpot(
  request: Omit<SheetRequest, 'names'>,
  spot: Spot,
): Promise<PlacedReading[]> {
  const { image: file, ...options } = request
  const { image, scale } = await decodeImage(file, photoSide)
  return scaleEntries(await readSpot(image, options, scaleSpot(spot, scale)), 1 / scale)
}
