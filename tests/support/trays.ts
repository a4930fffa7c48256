import { readFileSync } from 'node:fs'
import { createCanvas, loadImage } from '@napi-rs/canvas'

/** Each as it lies in its photo. */
export const trayBoards = {
  boggle: 'X I L R / B I Qu S / E E S C / V T O G',
  big: 'T T J F Y / L P O L R / I N R G T / N A D O K / N R M U S',
  'super-big': 'B I O E A E / V R E S T S / C N H L Qu O / E Y L D M Z / H N T # T A / S N L O R I',
}

export const trayPhoto = (edition) => readFileSync(`tests/fixtures/trays/${edition}.jpg`)

/** The photo drawn again, on a canvas that `place` may first move, and `paint` may then draw on. */
export async function retake(edition, { width = 416, height = 416, place = () => {}, paint = () => {} }) {
  const canvas = createCanvas(width, height)
  const context = canvas.getContext('2d')
  context.fillStyle = '#8a6a3c'
  context.fillRect(0, 0, width, height)
  place(context)
  context.drawImage(await loadImage(trayPhoto(edition)), 0, 0)
  paint(context)
  return canvas.toBuffer('image/jpeg', 92)
}

const middles = { 9: [186, 226], 15: [308, 272] }

/** The 4×4 tray with glare that hides the E of die 9, the G of die 15, or both. */
export const withGlare = (...dice) =>
  retake('boggle', {
    paint(context) {
      context.fillStyle = '#d5deea'
      for (const die of dice) {
        context.beginPath()
        context.ellipse(...middles[die], 19, 14, 0, 0, 7)
        context.fill()
      }
    },
  })
