import type { Box } from '../../src/shared/reading.ts'
import { photograph, type Shot } from './sheets-camera.ts'
import { makePen, type Style } from './sheets-pen.ts'
import { drawPage } from './sheets.ts'

const [firstLine, lineGap] = [246, 66]

/** A ruled page that is written on, and photographed, again and again. */
export function takePaper({
  name,
  style = 'capitals',
  seed = 1,
}: { name?: string; style?: Style; seed?: number } = {}) {
  const { canvas } = drawPage({ name, style, seed, entries: [] })
  const context = canvas.getContext('2d')
  const pen = makePen(context, style, 46, seed + 1)
  const lineAt = (line: number) => firstLine + line * lineGap
  return {
    canvas,
    pen,
    write: (entries: string[], { x = 115, line = 0 } = {}) =>
      entries.map((entry, at) => pen.write(entry, x + 7 * (at % 3), lineAt(line + at))),
    stroke(...points: [number, number][]) {
      Object.assign(context, { strokeStyle: '#1d2a6b', lineWidth: 3, lineJoin: 'round' })
      context.beginPath()
      for (const point of points) context.lineTo(...point)
      context.stroke()
    },
    rubOut([x, y, width, height]: Box) {
      context.fillStyle = '#faf7ee'
      context.fillRect(x - 4, y - 4, width + 8, height + 8)
    },
    photo: (shot: Shot = {}) => photograph(canvas, shot).jpeg,
  }
}
