import { createCanvas, ImageData, type Canvas, type Image } from '@napi-rs/canvas'
import type { Photo } from '../reader.ts'
import type { ColourImage } from './image.ts'

/** About 200 dots an inch on a sheet that fills the photo. */
export const photoSide = 2400
/** The long side at which a photo is searched for dice. */
export const traySide = 1600

export function toCanvas({ width, height, data }: ColourImage): Canvas {
  const canvas = createCanvas(width, height)
  canvas.getContext('2d').putImageData(new ImageData(data, width, height), 0, 0)
  return canvas
}

/** Frees the pixels now: the garbage collector does not know how large they are. */
export function release(canvas: Canvas): void {
  canvas.width = 1
  canvas.height = 1
}

/** Takes the pixels and releases the canvas. */
export function toImage(canvas: Canvas): ColourImage {
  const { width, height } = canvas
  const { data } = canvas.getContext('2d').getImageData(0, 0, width, height)
  release(canvas)
  return { width, height, data }
}

/** Encodes the canvas, on another thread, and releases it. */
export async function encodePhoto(canvas: Canvas): Promise<Photo> {
  const photo = { jpeg: await canvas.encode('jpeg', 90), width: canvas.width, height: canvas.height }
  release(canvas)
  return photo
}

/** Draws a picture on white, which is what shows through a transparent one. Never enlarges. */
export function fitWithin(source: Image | Canvas, maxSide: number): Canvas {
  const scale = Math.min(1, maxSide / Math.max(source.width, source.height))
  const scaled = (side: number) => Math.max(1, Math.round(side * scale))
  const canvas = createCanvas(scaled(source.width), scaled(source.height))
  const context = canvas.getContext('2d')
  context.fillStyle = 'white'
  context.fillRect(0, 0, canvas.width, canvas.height)
  // Below half size, plain interpolation skips pixels and breaks thin strokes; `medium` averages them first.
  context.imageSmoothingQuality = scale < 0.5 ? 'medium' : 'low'
  context.drawImage(source, 0, 0, canvas.width, canvas.height)
  return canvas
}

/** Turns clockwise, and releases the canvas that was given. */
export function turn(source: Canvas, quarterTurns: number): Canvas {
  const { width, height } = source
  const canvas = quarterTurns % 2 ? createCanvas(height, width) : createCanvas(width, height)
  const context = canvas.getContext('2d')
  context.translate(canvas.width / 2, canvas.height / 2)
  context.rotate((quarterTurns * Math.PI) / 2)
  context.drawImage(source, -width / 2, -height / 2)
  release(source)
  return canvas
}
