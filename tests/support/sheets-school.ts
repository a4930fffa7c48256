import { createCanvas, type Canvas } from '@napi-rs/canvas'
import type { Box } from '../../src/shared/reading.ts'
import { makePen, seededRandom, type Style } from './sheets-pen.ts'

/** Large letters of uneven size, on ruling as dark as the pencil with a dashed line through the middle. */
export function drawSchoolPage(entries: string[], { seed = 1, size = 120, style = 'print' as Style } = {}) {
  const canvas: Canvas = createCanvas(1130, 1520)
  const context = canvas.getContext('2d')
  const random = seededRandom(seed)
  const [first, pitch] = [1.6 * size, 1.15 * size]
  context.fillStyle = '#faf7ee'
  context.fillRect(0, 0, canvas.width, canvas.height)
  context.fillStyle = '#4d5670'
  for (let y = first - pitch; y < canvas.height; y += pitch) {
    context.fillRect(0, y, canvas.width, size / 28)
    for (let x = 0; x < canvas.width; x += size / 4) context.fillRect(x, y - 0.45 * size, size / 8, size / 40)
  }
  const boxes = entries.map((entry, line): Box => {
    const baseline = first + line * pitch
    const start = 80 + 120 * random()
    let x = start
    for (const letter of entry) {
      const pen = makePen(context, style, size * (0.8 + 0.4 * random()), seed + line)
      const [left, , width] = pen.write(letter, x, baseline + (random() - 0.5) * 0.14 * size)
      x = left + width + size * (0.03 + 0.08 * random())
    }
    return [start, baseline - 0.5 * size, x - start, 0.5 * size]
  })
  return { canvas, boxes }
}
