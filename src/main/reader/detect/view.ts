import type { GreyImage } from '../image/image.ts'
import { blankImage, greyAt, shrink } from './grey.ts'

export type Point = [x: number, y: number]

/** A turned and scaled window on a photo. */
export interface Viewport {
  /** Where its top left corner lies in the photo. */
  origin: Point
  /** Of its rows in the photo: radians, clockwise. */
  angle: number
  /** Its pixels for each pixel of the photo. */
  scale: number
  width: number
  height: number
}

export function rotate([x, y]: Point, angle: number): Point {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)]
  return [x * cos - y * sin, x * sin + y * cos]
}

export function toPhoto(
  { origin, angle, scale }: Pick<Viewport, 'origin' | 'angle' | 'scale'>,
  point: Point,
): Point {
  const [x, y] = rotate(point, angle)
  return [origin[0] + x / scale, origin[1] + y / scale]
}

export function toView({ origin, angle, scale }: Viewport, [x, y]: Point): Point {
  return rotate([(x - origin[0]) * scale, (y - origin[1]) * scale], -angle)
}

/** Where a point lay before a picture of this size was turned clockwise. */
export function unturn(
  [x, y]: Point,
  { width, height }: { width: number; height: number },
  quarterTurns: number,
): Point {
  const places: Point[] = [
    [x, y],
    [y, height - x],
    [width - x, height - y],
    [width - y, x],
  ]
  return places[quarterTurns]!
}

function sample(source: GreyImage, { origin, angle, scale, width, height }: Viewport): GreyImage {
  const image = blankImage(width, height)
  const [cos, sin] = rotate([1 / scale, 0], angle)
  const [left, top] = origin
  const isCopy = angle === 0 && scale === 1 && left === 0 && top === 0
  if (isCopy && width >= source.width) {
    for (let row = 0; row < height; row++) {
      const start = Math.min(row, source.height - 1) * source.width
      image.data.fill(source.data[start + source.width - 1]!, row * width, (row + 1) * width)
      image.data.set(source.data.subarray(start, start + source.width), row * width)
    }
    return image
  }
  for (let row = 0, at = 0; row < height; row++) {
    let x = left + 0.5 * cos - (row + 0.5) * sin
    let y = top + 0.5 * sin + (row + 0.5) * cos
    for (let column = 0; column < width; column++, x += cos, y += sin) {
      image.data[at++] = greyAt(source, x, y) + 0.5
    }
  }
  return image
}

/** What a small view shows. Sampled finely and then averaged, so that no stroke falls between samples. */
export function renderDetail(photo: GreyImage, view: Viewport): GreyImage {
  const times = 2 ** Math.max(0, Math.ceil(Math.log2(0.75 / view.scale)))
  const fine = { ...view, scale: view.scale * times, width: view.width * times, height: view.height * times }
  return times === 1 ? sample(photo, view) : shrink(sample(photo, fine), 1 / times)
}

/** What a view of much of the photo shows. */
export function renderView(photo: GreyImage, view: Viewport): GreyImage {
  const { origin, scale } = view
  if (scale >= 1) return sample(photo, view)
  const corner: Point = [Math.round(origin[0] * scale), Math.round(origin[1] * scale)]
  return sample(shrink(photo, scale), { ...view, origin: corner, scale: 1 })
}
