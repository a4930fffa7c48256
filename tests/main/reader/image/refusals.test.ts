import PDFDocument from 'pdfkit'
import { buffer } from 'node:stream/consumers'
import { crc32 } from 'node:zlib'
import { expect, test } from 'vitest'
import { preparePhotos } from '../../../../src/main/reader/sheets/prepare.ts'
import { makePdf } from '../../../../src/main/reports/pdf.ts'
import { InputError } from '../../../../src/shared/input-error.ts'
import { limits } from '../../../../src/shared/limits.ts'
import { drawSheet } from '../../../support/sheets.ts'
import { fixture, scan, withExif } from './pictures.ts'

async function refusal(file: Uint8Array): Promise<string> {
  const error = await preparePhotos(file).then(
    () => 'accepted',
    (thrown: unknown) => thrown,
  )
  expect(error).toBeInstanceOf(InputError)
  return (error as Error).message
}

const { jpeg: sheet } = await drawSheet({ entries: ['spare', 'quit'] })

test('an empty file and a file of another kind are named as such', async () => {
  expect(await refusal(Buffer.alloc(0))).toMatch(/empty/)
  expect(await refusal(Buffer.from('spare quit'))).toMatch(/not a JPEG, PNG, WebP, HEIC, AVIF, TIFF or PDF/)
  expect(await refusal(Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>'))).toMatch(/not a JPEG/)
})

test.each([
  'plain.jpg',
  'progressive.jpg',
  'plain.png',
  'lossy.webp',
  'lossless.webp',
  'plain.heic',
  'plain.avif',
])('%s is refused wherever it is cut', async (name) => {
  const file = fixture(name)
  for (let length = 1; length < file.length; length++) await refusal(file.subarray(0, length))
})

test('half a download is refused, even with a whole thumbnail or padded to its full size', async () => {
  const file = withExif(sheet, 1, fixture('plain.jpg'))
  const half = file.subarray(0, file.length / 2)
  expect(await refusal(half)).toMatch(/cut short/)
  expect(await refusal(Buffer.concat([half], file.length))).toMatch(/cut short/)
  const pdf = await scan([sheet, sheet])
  expect(await refusal(pdf.subarray(0, pdf.length / 2))).toMatch(/cut short/)
})

test('a TIFF that is cut short, has several pages or is compressed as a JPEG says why', async () => {
  const entryOf = (file: Buffer, tag: number) =>
    file.indexOf(Buffer.from([tag & 255, tag >> 8]), file.readUInt32LE(4))
  const [cut, compressed] = [fixture('plain.tiff'), fixture('plain.tiff')]
  expect(await refusal(cut.subarray(0, 300))).toMatch(/cut short/)
  cut.writeUInt32LE(700, entryOf(cut, 273) + 8)
  expect(await refusal(cut)).toMatch(/cut short/)
  expect(await refusal(fixture('two-pages.tiff'))).toMatch(/several pages/)
  compressed.writeUInt16LE(7, entryOf(compressed, 259) + 8)
  expect(await refusal(compressed)).toMatch(/Save it with LZW/)
})

test('a PNG with a changed byte is refused', async () => {
  const file = fixture('plain.png')
  file[file.indexOf('IDAT') + 60]! ^= 0x55
  expect(await refusal(file)).toMatch(/damaged/)
})

test('a file over 50 MB is refused', async () => {
  expect(await refusal(Buffer.concat([sheet], limits.photoBytes + 1))).toBe(
    'The file is 51 MB, and the limit is 50 MB.',
  )
})

test('over 120 megapixels are refused on the word of the header', async () => {
  const jpeg = fixture('plain.jpg')
  jpeg.writeUInt32BE((11_000 << 16) | 11_000, jpeg.indexOf('ffc0', 0, 'hex') + 5)
  const png = fixture('plain.png')
  png.writeUInt32BE(11_000, 16)
  png.writeUInt32BE(11_000, 20)
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29)
  const webp = fixture('lossy.webp')
  webp.writeUInt32LE((11_000 << 16) | 11_000, 26)
  const heic = fixture('plain.heic')
  heic.writeUInt32BE(11_000, heic.indexOf('ispe') + 8)
  heic.writeUInt32BE(11_000, heic.indexOf('ispe') + 12)
  for (const file of [jpeg, png, webp, heic, await scan([jpeg])]) {
    expect(await refusal(file)).toBe('The photo is 121 megapixels, and the limit is 120.')
  }
})

test('a locked, a broken and an overlong PDF each say why', async () => {
  const locked = new PDFDocument({ userPassword: 'secret' })
  locked.end()
  expect(await refusal(await buffer(locked))).toMatch(/password/)
  expect(await refusal(Buffer.from('%PDF-1.4\nnothing\n%%EOF'))).toMatch(/damaged/)
  const long = await makePdf({ title: 'Long', paper: 'a4' }, (pdf) => {
    for (let page = 0; page <= limits.pdfPages; page++) pdf.addPage()
  })
  expect(await refusal(long)).toBe('The PDF has 101 pages, and the limit is 100.')
})
