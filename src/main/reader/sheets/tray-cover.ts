import type { Canvas } from '@napi-rs/canvas'
import { median } from '../../../shared/numbers.ts'
import type { Point } from '../detect/view.ts'
import type { DiceGrid } from '../dice/grid.ts'
import type { ColourImage } from '../image/image.ts'
import { convexHull, quadrilateralIn, type Polygon } from './polygon.ts'

/** Where the tray lies in a picture, and what it is painted out with. */
export interface TrayCover {
  outline: Polygon
  /** Also takes in the tray's rim and the letters on the dice's flanks. */
  surround: Polygon
  colour: string
}

/** In dice, beyond the outer ones. */
const MARGIN = { outline: 0.25, surround: 0.6 }
const SAMPLES_A_SIDE = 12

/** `grid` lies in `image`, and the cover in a picture `scale` times as large. */
export function coverFor({ size, toImage }: DiceGrid, image: ColourImage, scale: number): TrayCover {
  function ring(margin: number): Point[] {
    const [low, high] = [-0.5 - margin, size - 0.5 + margin]
    const steps = Array.from(
      { length: SAMPLES_A_SIDE + 1 },
      (_, at) => low + ((high - low) * at) / SAMPLES_A_SIDE,
    )
    return steps
      .flatMap((step) =>
        [low, high].flatMap((end) => [toImage({ x: step, y: end }), toImage({ x: end, y: step })]),
      )
      .map(({ x, y }) => [Math.round(x), Math.round(y)])
  }
  const around = ring(MARGIN.surround).filter(
    ([x, y]) => x >= 0 && y >= 0 && x < image.width && y < image.height,
  )
  const channels = [0, 1, 2].map((channel) =>
    median(around.map(([x, y]) => image.data[4 * (y * image.width + x) + channel]!)),
  )
  const polygon = (margin: number) =>
    quadrilateralIn(convexHull(ring(margin).map(([x, y]) => [x * scale, y * scale])))
  return {
    outline: polygon(MARGIN.outline),
    surround: polygon(MARGIN.surround),
    colour: `rgb(${channels.join()})`,
  }
}

/** The canvas's transform must lead from the picture's pixels. */
export function paintOutTray(canvas: Canvas, { outline, colour }: TrayCover): void {
  const context = canvas.getContext('2d')
  context.beginPath()
  for (const [x, y] of outline) context.lineTo(x, y)
  context.fillStyle = colour
  context.fill()
}
