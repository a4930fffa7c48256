import { readFile } from 'node:fs/promises'
import { createCanvas, loadImage, type Image } from '@napi-rs/canvas'
import type { InkPlace } from '../data.ts'

const mostPixels = { width: 640, height: 110 }

/** Cuts entries out of their photos. It keeps one photo decoded, so ask in a sheet's order. */
export function inkCutter(mostHeight = mostPixels.height): (ink: InkPlace) => Promise<Buffer | undefined> {
  let last: { file: string; image: Image | undefined } | undefined

  return async ({ file, box: [x, y, width, height] }) => {
    if (last?.file !== file) {
      // A lost photo leaves its cells empty.
      last = {
        file,
        image: await readFile(file)
          .then(loadImage)
          .catch(() => undefined),
      }
    }
    if (!last.image) return undefined
    const margin = Math.max(1, Math.min(width, height) * 0.14)
    const [across, down] = [width + 2 * margin, height + 2 * margin]
    const scale = Math.min(1, mostPixels.width / across, mostHeight / down)
    const canvas = createCanvas(Math.ceil(across * scale), Math.ceil(down * scale))
    const context = canvas.getContext('2d')
    context.fillStyle = 'white'
    context.fillRect(0, 0, canvas.width, canvas.height)
    // Photographed paper is grey, and would print as a dark block.
    context.filter = 'grayscale(1) brightness(1.2) contrast(1.2)'
    context.imageSmoothingQuality = 'medium'
    context.drawImage(last.image, x - margin, y - margin, across, down, 0, 0, canvas.width, canvas.height)
    return canvas.encode('jpeg', 80)
  }
}

/** As data URLs. One whose photo is lost is empty. */
export async function inkPictures({
  places,
  mostHeight,
}: {
  places: InkPlace[]
  mostHeight?: number
}): Promise<string[]> {
  const cut = inkCutter(mostHeight)
  const pictures: string[] = []
  for (const place of places) {
    const jpeg = await cut(place)
    pictures.push(jpeg ? `data:image/jpeg;base64,${jpeg.toString('base64')}` : '')
  }
  return pictures
}
