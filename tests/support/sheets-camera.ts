import { createCanvas, type Canvas, type Image } from '@napi-rs/canvas'
import type { Box } from '../../src/shared/reading.ts'
import { seededRandom } from './sheets-pen.ts'

export interface Shot {
  /** Degrees clockwise. */
  tilt?: number
  seed?: number
  /** The photo's long side in pixels. */
  size?: number
}

const tables = ['#6b4a2f', '#3f4650', '#7d6144', '#3d5247']

/** Lays a page on a table under uneven light. `place` tells where a box of the page lies in the photo. */
export function photograph(page: Canvas | Image, { tilt = 2, seed = 1, size = 1600 }: Shot = {}) {
  const random = seededRandom(seed)
  const [width, height] = [Math.round(size * 0.75), size]
  const photo = createCanvas(width, height)
  const context = photo.getContext('2d')
  context.fillStyle = tables[seed % tables.length]!
  context.fillRect(0, 0, width, height)

  const angle = (tilt * Math.PI) / 180
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)]
  const span = (along: number, across: number) => along * Math.abs(cos) + across * Math.abs(sin)
  const scale = 0.95 * Math.min(width / span(page.width, page.height), height / span(page.height, page.width))
  context.save()
  context.translate(width / 2, height / 2)
  context.rotate(angle)
  context.scale(scale, scale)
  context.translate(-page.width / 2, -page.height / 2)
  context.fillStyle = '#0004'
  context.fillRect(4, 6, page.width, page.height)
  context.drawImage(page, 0, 0)
  context.restore()

  const shadow = context.createLinearGradient(width * random(), 0, width * random(), height)
  shadow.addColorStop(0, '#2010000a')
  shadow.addColorStop(0.5, '#20100018')
  shadow.addColorStop(0.7, '#10101840')
  shadow.addColorStop(1, '#10101850')
  context.fillStyle = shadow
  context.fillRect(0, 0, width, height)

  const pixels = context.getImageData(0, 0, width, height)
  const { data } = pixels
  for (let at = 0; at < data.length; at += 4) {
    const grain = (random() - 0.5) * 6
    for (let channel = at; channel < at + 3; channel++) data[channel] = data[channel]! + grain
  }
  context.putImageData(pixels, 0, 0)

  function place([x, y, boxWidth, boxHeight]: Box): Box {
    const [right, down] = [x + (boxWidth - page.width) / 2, y + (boxHeight - page.height) / 2]
    const [wide, high] = [scale * span(boxWidth, boxHeight), scale * span(boxHeight, boxWidth)]
    const left = width / 2 + scale * (right * cos - down * sin) - wide / 2
    const top = height / 2 + scale * (right * sin + down * cos) - high / 2
    return [Math.round(left), Math.round(top), Math.round(wide), Math.round(high)]
  }

  return { jpeg: photo.toBuffer('image/jpeg', 80), place }
}

export interface LaidPage {
  canvas: Canvas
  /** Of its middle, as shares of the photo. */
  x: number
  y: number
  /** Degrees clockwise. */
  turn?: number
}

/** One photo of several pages, each `height` of the photo tall. `place` tells where a page's box has its middle. */
export function photographTable(pages: LaidPage[], { table = tables[0]!, height = 0.45, size = 2800 } = {}) {
  const photo = createCanvas(size, Math.round(0.75 * size))
  const context = photo.getContext('2d')
  context.fillStyle = table
  context.fillRect(0, 0, photo.width, photo.height)
  const frames = pages.map(({ canvas, x, y, turn = 0 }) => {
    const scale = (height * photo.height) / canvas.height
    context.resetTransform()
    context.translate(x * photo.width, y * photo.height)
    context.rotate((turn * Math.PI) / 180)
    context.scale(scale, scale)
    context.translate(-canvas.width / 2, -canvas.height / 2)
    context.fillStyle = '#0003'
    context.fillRect(3, 5, canvas.width, canvas.height)
    context.drawImage(canvas, 0, 0)
    return context.getTransform()
  })
  function place(page: number, [left, top, width, height]: Box): Box {
    const { a, b, c, d, e, f } = frames[page]!
    const [x, y] = [left + width / 2, top + height / 2]
    return [a * x + c * y + e, b * x + d * y + f, 0, 0]
  }
  return { jpeg: photo.toBuffer('image/jpeg', 85), place }
}
