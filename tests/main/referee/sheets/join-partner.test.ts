import fc from 'fast-check'
import { expect, it } from 'vitest'
import { joinPartner } from '../../../../src/main/referee/sheets/join-partner.ts'

const height = 40
/** Two ragged columns, however narrow the gutter, down to the least that parts two words. */
const page = fc
  .record({
    gutter: fc.integer({ min: 0.5 * height, max: 8 * height }),
    lines: fc.array(fc.tuple(fc.integer({ min: 80, max: 300 }), fc.nat(height - 1)), {
      minLength: 2,
      maxLength: 12,
    }),
  })
  .map(({ gutter, lines }) =>
    lines.flatMap(([width, stray], line) => [
      { column: 0, isUnsure: true, box: [0, line * 60, width, height] },
      { column: 1, isUnsure: true, box: [300 + gutter + stray, line * 60, 150, height] },
    ]),
  )

it('never joins pieces of two columns', () => {
  fc.assert(
    fc.property(page, fc.boolean(), (pieces, isSum) => {
      for (const own of pieces) {
        const others = pieces.filter((piece) => piece !== own)
        expect(joinPartner(own.box, others, isSum)?.column).toBe(isSum ? own.column : undefined)
      }
    }),
    { seed: 1 },
  )
})

it('joins the halves of a word in either column', () => {
  fc.assert(
    fc.property(page, fc.nat(), (pieces, at) => {
      const whole = pieces[at % pieces.length]
      const [x, y, width] = whole.box
      const rest = { isUnsure: false, box: [x + width / 2 + 8, y, width / 2 - 8, height] }
      const others = [...pieces.filter((piece) => piece !== whole), rest]
      expect(joinPartner([x, y, width / 2 - 8, height], others, false)).toBe(rest)
    }),
    { seed: 1 },
  )
})

it('joins the halves of a sum that stand far apart, but never two such words', () => {
  const rest = { isUnsure: true, box: [500, 0, 100, height] }
  const nextLine = { isUnsure: true, box: [0, 60, 700, height] }
  expect(joinPartner([0, 0, 100, height], [rest, nextLine], true)).toBe(rest)
  expect(joinPartner([0, 0, 100, height], [rest, nextLine], false)).toBeUndefined()
})
