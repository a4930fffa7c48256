import { GlobalFonts, type SKRSContext2D } from '@napi-rs/canvas'
import { createRequire } from 'node:module'
import type { Box } from '../../src/shared/reading.ts'

/** Each is a font under the SIL Open Font Licence. `size` evens out their letter heights. */
const hands = {
  capitals: { font: 'architects-daughter', size: 0.95, ink: '#1d2a6b', upper: true, joined: false },
  print: { font: 'patrick-hand', size: 1.1, ink: '#23232b', upper: false, joined: false },
  child: { font: 'gochi-hand', size: 1.15, ink: '#4a4a50', upper: false, joined: false },
  slanted: { font: 'caveat', size: 1.25, ink: '#173f8f', upper: false, joined: false },
  joined: { font: 'cedarville-cursive', size: 1.1, ink: '#1b2f7d', upper: false, joined: true },
  sums: { font: 'kalam', size: 0.95, ink: '#2a2a33', upper: false, joined: false },
}
export type Style = keyof typeof hands

for (const { font } of Object.values(hands)) {
  const file = createRequire(import.meta.url).resolve(
    `@fontsource/${font}/files/${font}-latin-400-normal.woff2`,
  )
  GlobalFonts.registerFromPath(file, font)
}

/** Numbers from 0 to 1, the same for the same seed. */
export function seededRandom(seed: number): () => number {
  let state = Math.imul(seed + 1, 0x9e3779b1)
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32
}

export interface Pen {
  /** Writes from `x` on the baseline `y`, and gives the box around the ink. */
  write(text: string, x: number, y: number): Box
  crossOut(box: Box): void
}

/** `size` is the font size in pixels. */
export function makePen(context: SKRSContext2D, style: Style, size: number, seed: number): Pen {
  const hand = hands[style]
  const random = seededRandom(seed)
  const jitter = (reach: number) => (random() * 2 - 1) * reach

  function write(text: string, x: number, y: number): Box {
    const shown = hand.upper ? text.toUpperCase() : text
    const ink = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity }
    // Joined letters must meet, so they wobble as a word.
    for (const piece of hand.joined ? [shown] : shown) {
      const baseline = y + jitter(size * 0.03)
      context.save()
      context.font = `${(size * hand.size * (1 + jitter(0.05))).toFixed(1)}px "${hand.font}"`
      context.fillStyle = hand.ink
      context.globalAlpha = 0.9 + jitter(0.08)
      context.translate(x, baseline)
      context.rotate(jitter(hand.joined ? 0.012 : 0.05))
      context.fillText(piece, 0, 0)
      const measure = context.measureText(piece)
      context.restore()
      ink.left = Math.min(ink.left, x - measure.actualBoundingBoxLeft)
      ink.right = Math.max(ink.right, x + measure.actualBoundingBoxRight)
      ink.top = Math.min(ink.top, baseline - measure.actualBoundingBoxAscent)
      ink.bottom = Math.max(ink.bottom, baseline + measure.actualBoundingBoxDescent)
      x += measure.width + size * (0.03 + jitter(0.02))
    }
    return [ink.left, ink.top, ink.right - ink.left, ink.bottom - ink.top]
  }

  function crossOut([x, y, width, height]: Box): void {
    context.save()
    context.strokeStyle = hand.ink
    context.lineWidth = size / 16
    context.lineCap = 'round'
    for (const level of [0.45, 0.65]) {
      const near = () => y + height * (level + jitter(0.1))
      context.beginPath()
      context.moveTo(x - size / 6, near())
      context.quadraticCurveTo(x + width / 2, near(), x + width + size / 6, near())
      context.stroke()
    }
    context.restore()
  }

  return { write, crossOut }
}
