import { expect, test } from 'vitest'
import { cellsOf, fitGrid } from '../../../../src/main/reader/dice/grid.ts'

/** A camera that looks down at a slant on a tray that is turned by `degrees`. */
function camera(degrees) {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)]
  return ({ x, y }) => {
    const [across, away] = [x * cos - y * sin, x * sin + y * cos]
    const depth = 1 - 0.04 * away
    return { x: 300 + (40 * across) / depth, y: 100 + (26 * away) / depth, strength: 0.9 }
  }
}
const clutter = [5, 90, 170, 610].map((x) => ({ x, y: 400 - x / 2, strength: 0.95 }))

test.each([
  [4, 0],
  [5, 30],
  [6, -35],
])('a square of %i dice turned by %i degrees is found among clutter, by rows', (size, degrees) => {
  const dice = cellsOf(size).map(camera(degrees))
  expect(fitGrid([...clutter, ...dice.toReversed()])).toMatchObject({ size, peaks: dice, strays: 0 })
})

test('dice that were missed keep their places, even in a corner', () => {
  const dice = cellsOf(5).map(camera(10))
  const grid = fitGrid(dice.filter((_, die) => die !== 0 && die !== 12))
  expect(grid.peaks).toEqual(dice.with(0, undefined).with(12, undefined))
  expect(grid.toImage({ x: 0, y: 0 }).x).toBeCloseTo(dice[0].x)
})

test('a tray that lacks a row leaves strays, and so cannot pass for a smaller one', () => {
  expect(fitGrid(cellsOf(5).slice(5).map(camera(0)))).toMatchObject({ size: 4, strays: 4 })
})

test('three rows are no tray, and nor is nothing', () => {
  expect(fitGrid(cellsOf(4).slice(4).map(camera(0)))).toBeUndefined()
  expect(fitGrid([])).toBeUndefined()
})
