import fc from 'fast-check'
import { expect, test } from 'vitest'
import { shrink } from '../../../../src/main/reader/detect/grey.ts'
import { seededRandom } from '../../../support/sheets-pen.ts'

/** The mean of the square of the picture that starts at this corner. */
function meanOf({ width, height, data }, left: number, top: number, side: number): number {
  const cover = (at, from) => Math.max(0, Math.min(at + 1, from + side) - Math.max(at, from))
  let [total, area] = [0, 0]
  for (let y = Math.floor(top); y < Math.min(height, top + side); y++) {
    for (let x = Math.floor(left); x < Math.min(width, left + side); x++) {
      total += cover(x, left) * cover(y, top) * data[y * width + x]
      area += cover(x, left) * cover(y, top)
    }
  }
  return total / area
}

test('each pixel of a shrunken picture is the mean of its square', () => {
  const side = fc.integer({ min: 1, max: 50 })
  const scale = fc.double({ min: 0.03, max: 1, noNaN: true })
  fc.assert(
    fc.property(side, side, scale, (width, height, scale) => {
      const random = seededRandom(width)
      const data = Uint8Array.from({ length: width * height }, () => Math.min(255, 400 * random()))
      const image = { width, height, data }
      const small = shrink(image, scale)
      const errors = Array.from(small.data, (grey, at) => {
        const [x, y] = [at % small.width, Math.floor(at / small.width)]
        return Math.abs(grey - meanOf(image, x / scale, y / scale, 1 / scale))
      })
      expect(Math.max(...errors)).toBeLessThan(2)
    }),
    { seed: 1 },
  )
})
