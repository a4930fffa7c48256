import fc from 'fast-check'
import { expect, test } from 'vitest'
import { decodeImage } from '../../../../src/main/reader/image/decode.ts'
import { withoutMetadata } from '../../../../src/main/reader/image/metadata.ts'
import { InputError } from '../../../../src/shared/input-error.ts'
import { fixture, withExif } from './pictures.ts'

const tagged = ['jpg', 'png', 'webp', 'heic', 'avif', 'tiff'].map((ending) => `tagged.${ending}`)
const pixelsOf = async (file) => (await decodeImage(file, 200)).image

test.each(tagged)('%s loses its place and its author, and keeps its pixels the same way up', async (name) => {
  const file = Buffer.concat([fixture(name), Buffer.from('\0\0\0\x18mpvd A video: Somewhere')])
  const bare = withoutMetadata(file)
  expect(fixture(name).toString('latin1')).toMatch(/Somewhere/)
  expect(bare.toString('latin1')).not.toMatch(/Somewhere|Somebody|xmpmeta/)
  expect(await pixelsOf(bare)).toEqual(await pixelsOf(fixture(name)))
  expect(withoutMetadata(bare)).toEqual(bare)
})

test.each(['cmyk.jpg', 'progressive.jpg', 'palette.png', 'transparent.png', 'lossless.webp'])(
  '%s keeps its colours',
  async (name) =>
    expect(await pixelsOf(withoutMetadata(fixture(name)))).toEqual(await pixelsOf(fixture(name))),
)

test('a JPEG loses its thumbnail and the picture after it, whichever way up it is', () => {
  const [picture, other] = [fixture('plain.jpg'), fixture('grey.jpg')]
  for (let orientation = 1; orientation <= 8; orientation++) {
    const file = Buffer.concat([withExif(picture, orientation, other), other])
    expect(withoutMetadata(file)).toEqual(withExif(picture, orientation))
  }
})

test('a damaged file is stripped or refused as bad input', () => {
  const damage = fc.array(fc.tuple(fc.nat(700), fc.nat(255)), { maxLength: 6 })
  fc.assert(
    fc.property(fc.constantFrom(...tagged), damage, (name, changes) => {
      const file = fixture(name)
      for (const [at, value] of changes) file[at] = value
      try {
        withoutMetadata(file)
      } catch (error) {
        expect(error).toBeInstanceOf(InputError)
      }
    }),
    { seed: 1, numRuns: 500 },
  )
})
