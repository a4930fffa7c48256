import { blockedFace } from '../../../shared/games/boggle/dice.ts'
import { gameOf } from '../../../shared/games/registry.ts'
import type { Setup } from '../../../shared/round.ts'
import type { Flow } from './flow.ts'
import { colours, lineHeight } from './pen.ts'

/** Draws the dice in a square of this side at the left of the flow, without moving it on. */
function drawDice({ pdf, pen, left, y }: Flow, setup: Setup, side: number): void {
  const faces = gameOf(setup).facesOf(setup)
  const size = Math.sqrt(faces.length)
  const pitch = side / (size + 0.12)
  const die = pitch * 0.88
  pdf.roundedRect(left, y, side, side, pitch * 0.2).fill(colours.accent)
  faces.forEach((face, index) => {
    const x = left + pitch * ((index % size) + 0.12)
    const top = y + pitch * (Math.floor(index / size) + 0.12)
    pdf.roundedRect(x, top, die, die, die * 0.18).fill(face === blockedFace ? colours.ink : 'white')
    const style = { size: die * (face.length > 1 ? 0.5 : 0.62), bold: true }
    if (face !== blockedFace)
      pen.write(face, x + die / 2, top + (die - lineHeight(style)) / 2, style, 'centre')
  })
}

/** The dice, with whatever `print` writes beside them at the indent that it is given. */
export function besideDice(flow: Flow, setup: Setup, side: number, print: (indent: number) => void): void {
  flow.y += 4
  flow.need(side)
  drawDice(flow, setup, side)
  const { page } = flow.pdf
  const bottom = flow.y + side + 6
  print(side + 14)
  if (flow.pdf.page === page) flow.y = Math.max(flow.y, bottom)
}
