import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { turn } from '../../../../src/main/reader/image/canvas.ts'
import { decodeToCanvas } from '../../../../src/main/reader/image/decode.ts'
import type { ColourImage } from '../../../../src/main/reader/image/image.ts'
import { makePdf } from '../../../../src/main/reports/pdf.ts'

export const fixture = (name: string): Buffer => readFileSync(join(import.meta.dirname, 'fixtures', name))

export const upright = ['red', 'green', 'blue', 'white']

/** The middle pixel of each quarter, by rows. */
export function quarterPixels({ width, height, data }: ColourImage): number[][] {
  return [0, 1, 2, 3].map((quarter) => {
    const [x, y] = [
      Math.floor((width * (1 + 2 * (quarter % 2))) / 4),
      Math.floor((height * (quarter < 2 ? 1 : 3)) / 4),
    ]
    return [...data.subarray((y * width + x) * 4, (y * width + x + 1) * 4)]
  })
}

const colours: Record<string, string> = { '1001': 'red', '0101': 'green', '0011': 'blue', '1111': 'white' }

export const quarters = (image: ColourImage): string[] =>
  quarterPixels(image).map(
    (pixel) => colours[pixel.map((value) => (value > 160 ? 1 : 0)).join('')] ?? String(pixel),
  )

/** The JPEG with an EXIF segment that holds an orientation, and then `extra` as a thumbnail would lie. */
export function withExif(jpeg: Buffer, orientation: number, extra: Buffer = Buffer.alloc(0)): Buffer {
  const tiff = Buffer.from(
    `4d4d002a000000080001011200030000000100${orientation.toString().padStart(2, '0')}000000000000`,
    'hex',
  )
  const body = Buffer.concat([Buffer.from('Exif\0\0'), tiff, extra])
  const header = Buffer.from([0xff, 0xe1, 0, 0])
  header.writeUInt16BE(body.length + 2, 2)
  return Buffer.concat([jpeg.subarray(0, 2), header, body, jpeg.subarray(2)])
}

/** A PDF as a scanner makes it: one picture filling each page. */
export const scan = (pictures: Buffer[]): Promise<Uint8Array> =>
  makePdf({ title: 'Scan', paper: 'a4' }, (pdf) => {
    for (const picture of pictures)
      pdf.addPage().image(picture, 0, 0, { width: pdf.page.width, height: pdf.page.height })
  })

/** The picture turned clockwise, with no EXIF to say so. */
export async function turnedFile(file: Uint8Array, quarterTurns: number): Promise<Buffer> {
  return turn((await decodeToCanvas(file, Infinity)).canvas, quarterTurns).toBuffer('image/jpeg', 90)
}
