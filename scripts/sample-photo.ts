import { createRequire } from 'node:module'
import { createCanvas, GlobalFonts, type Canvas, type SKRSContext2D } from '@napi-rs/canvas'
import { parseBoard } from '../src/shared/games/boggle/board.ts'
import { showFace, sizeOf } from '../src/shared/games/boggle/dice.ts'
import { seededRandom } from '../tests/support/sheets-pen.ts'

const font = '@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2'
GlobalFonts.registerFromPath(createRequire(import.meta.url).resolve(font), 'dice')

const [pitch, rim] = [90, 22]

/** A tray from above, round the origin, at the scale of a drawn page. */
function drawTray(context: SKRSContext2D, boardText: string): void {
  const { board } = parseBoard(boardText)
  const size = sizeOf(board)
  const random = seededRandom(1)
  function square(side: number, radius: number, colour: string): void {
    context.fillStyle = colour
    context.beginPath()
    context.roundRect(-side / 2, -side / 2, side, side, radius)
    context.fill()
  }
  square(size * pitch + 2 * rim, rim, '#2456a6')
  square(size * pitch + 4, 10, '#142f5c')
  Object.assign(context, { font: '62px dice', textAlign: 'center', lineWidth: 6.5, strokeStyle: '#17171c' })
  for (const [die, face] of board.entries()) {
    context.save()
    context.translate(
      ((die % size) + 0.5 - size / 2) * pitch,
      (Math.floor(die / size) + 0.5 - size / 2) * pitch,
    )
    context.rotate((Math.floor(4 * random()) * Math.PI) / 2 + 0.1 * (random() - 0.5))
    square(0.9 * pitch, 16, '#d8d2c2')
    square(0.84 * pitch, 30, '#f4f0e4')
    context.strokeText(showFace(face), 0, 22)
    context.restore()
  }
}

/** Each page is pushed to the tray from its own side of the table. The turns are in degrees. */
const places = [
  { x: -500, y: -910, turn: 88 },
  { x: 910, y: -500, turn: 2 },
  { x: 500, y: 910, turn: -91 },
  { x: -910, y: 500, turn: -2 },
]
const tableSide = 3200

/** One photo of the tray and up to four pages round it, `size` pixels square. */
export function photographRound(board: string, pages: Canvas[], size = 2600): Buffer {
  const photo = createCanvas(size, size)
  const context = photo.getContext('2d')
  context.fillStyle = '#6b4a2f'
  context.fillRect(0, 0, size, size)
  function lay({ x, y, turn }: (typeof places)[number]): void {
    context.setTransform(size / tableSide, 0, 0, size / tableSide, size / 2, size / 2)
    context.translate(x, y)
    context.rotate((turn * Math.PI) / 180)
  }
  for (const [at, page] of pages.entries()) {
    lay(places[at]!)
    context.fillStyle = '#0003'
    context.fillRect(4 - page.width / 2, 6 - page.height / 2, page.width, page.height)
    context.drawImage(page, -page.width / 2, -page.height / 2)
  }
  lay({ x: 0, y: 0, turn: 4 })
  drawTray(context, board)

  context.resetTransform()
  const light = context.createRadialGradient(
    0.4 * size,
    0.35 * size,
    0.2 * size,
    size / 2,
    size / 2,
    0.8 * size,
  )
  light.addColorStop(0, '#20100008')
  light.addColorStop(1, '#10101848')
  context.fillStyle = light
  context.fillRect(0, 0, size, size)
  return photo.toBuffer('image/jpeg', 82)
}
