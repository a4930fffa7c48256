import { createCanvas, loadImage } from '@napi-rs/canvas'
import { afterAll, describe, expect, test } from 'vitest'
import { decodeImage } from '../../../../src/main/reader/image/decode.ts'
import { preparePhotos } from '../../../../src/main/reader/sheets/prepare.ts'
import { stopTesseract } from '../../../../src/main/reader/tesseract/engine.ts'
import { fixture, quarterPixels, quarters, scan, upright, withExif } from './pictures.ts'

afterAll(stopTesseract)

async function prepared(file: Uint8Array) {
  const photos = await preparePhotos(file)
  expect(photos).toHaveLength(1)
  return (await decodeImage(photos[0]!.jpeg, Infinity)).image
}

test.each([
  'plain.jpg',
  'progressive.jpg',
  'restarts.jpg',
  'cmyk.jpg',
  'plain.png',
  '16-bit.png',
  'palette.png',
  'interlaced.png',
  'transparent.png',
  'lossy.webp',
  'lossless.webp',
  'plain.heic',
  'plain.avif',
  'plain.tiff',
])('%s gives the same picture', async (name) => {
  const image = await prepared(fixture(name))
  expect([image.width, image.height, ...quarters(image)]).toEqual([96, 64, ...upright])
})

test('a greyscale JPEG keeps its shades', async () => {
  const [red, green, blue, white] = quarterPixels(await prepared(fixture('grey.jpg'))).map(([grey]) => grey!)
  expect([blue, red, green, white].map((grey) => Math.round(grey! / 18))).toEqual([1, 3, 10, 14])
})

test.each([
  [1, 96, 'red green blue white'],
  [2, 96, 'green red white blue'],
  [3, 96, 'white blue green red'],
  [4, 96, 'blue white red green'],
  [5, 64, 'red blue green white'],
  [6, 64, 'blue red white green'],
  [7, 64, 'white green blue red'],
  [8, 64, 'green white red blue'],
])('EXIF orientation %i is applied once, and the EXIF is dropped', async (orientation, width, expected) => {
  const file = withExif(fixture('plain.jpg'), orientation)
  const image = await prepared(file)
  expect([image.width, quarters(image).join(' ')]).toEqual([width, expected])
  expect(Buffer.from((await preparePhotos(file))[0]!.jpeg).includes('Exif')).toBe(false)
})

test('a HEIC from a phone held upright is turned as the file says', async () => {
  const file = fixture('plain.heic')
  // An optional property makes room for the rotation: three quarters anticlockwise.
  file.write('irot\x03', file.indexOf('pixi'), 'latin1')
  const image = await prepared(file)
  expect([image.width, quarters(image).join(' ')]).toEqual([64, 'blue red white green'])
})

test('a video after the picture, as in a motion photo, does no harm', async () => {
  const file = Buffer.concat([
    fixture('plain.jpg'),
    Buffer.from('\0\0\0\x18ftypmp42'),
    Buffer.alloc(5000, 0xfe),
  ])
  expect(quarters(await prepared(file))).toEqual(upright)
})

test('48 megapixels are scaled down, and the scale is told', async () => {
  const canvas = createCanvas(8000, 6000)
  canvas.getContext('2d').drawImage(await loadImage(fixture('plain.png')), 0, 0, 8000, 6000)
  const { image, scale } = await decodeImage(canvas.toBuffer('image/jpeg', 50), 2400)
  expect([image.width, image.height, scale, ...quarters(image)]).toEqual([2400, 1800, 0.3, ...upright])
})

describe('a scanned PDF', () => {
  test('gives a photo for each page, in order', async () => {
    const photos = await preparePhotos(await scan([fixture('plain.jpg'), withExif(fixture('plain.jpg'), 3)]))
    expect(photos.map(({ height }) => height)).toEqual([2400, 2400])
    const pages = await Promise.all(photos.map(({ jpeg }) => decodeImage(jpeg, 100)))
    expect(pages.map(({ image }) => quarters(image))).toEqual([upright, upright.toReversed()])
  })

  test('is one sheet only when it has one page', async () => {
    const page = fixture('plain.jpg')
    expect(quarters((await decodeImage(await scan([page]), 200)).image)).toEqual(upright)
    await expect(decodeImage(await scan([page, page]), 200)).rejects.toThrow('has 2 pages')
  })
})
