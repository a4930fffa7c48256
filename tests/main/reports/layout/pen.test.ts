import { expect, test } from 'vitest'
import { Pen } from '../../../../src/main/reports/layout/pen.ts'
import { makePdf } from '../../../../src/main/reports/pdf.ts'

test('a long sum is not cut inside a number', async () => {
  const sum = Array(12).fill('24192').join('+')
  let lines = []
  await makePdf({ title: 'Sums', paper: 'a4', margin: 0 }, (pdf) => {
    lines = new Pen(pdf).wrap(sum, { size: 10 }, 85)
  })
  expect(lines.length).toBeGreaterThan(3)
  expect(lines.join('')).toBe(sum)
  expect(lines.flatMap((line) => line.match(/\d+/g))).toEqual(Array(12).fill('24192'))
})
