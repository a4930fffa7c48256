import { resolve } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { findSecondModel } from '../../../src/main/reader/recognise/second-model.ts'
import { board, expectRefusal, json, strikeout } from './run.ts'

const handwriting = resolve('tests/fixtures/handwriting')
const second = findSecondModel()?.folder
afterEach(() => void vi.unstubAllEnvs())

test.for([
  ['our own model', 'none'],
  ['both models', second],
])('real handwriting by writers left out of training is read with %s', ([, folder], { skip }) => {
  skip(!folder, 'There is no second model')
  vi.stubEnv('STRIKEOUT_SECOND_MODEL', folder)
  const [figures] = json(['measure', handwriting]).results
  expect(figures).toMatchObject({ entries: 48, players: 4, exact: 100 })
  expect(figures.first).toBeGreaterThan(93)
  expect(figures.silent).toBeLessThan(3)
  expect(figures.asked).toBeLessThan(Math.min(20, figures.unsure))
})

test('a second model that is not there is bad input', () => {
  vi.stubEnv('STRIKEOUT_SECOND_MODEL', 'elsewhere')
  expectRefusal(strikeout(['measure', handwriting]), 'elsewhere does not hold the second handwriting model')
})

test.each([
  [{}, 'there is no round.json'],
  [{ 'truth.json': { Nroth: ['spare'] } }, 'truth.json: Nroth is not a player'],
  [{ 'truth.json': { North: [] } }, 'no truth.json lists any entry'],
])('%j is refused', (files, cause) => {
  const round = files['truth.json'] && { 'round.json': { board, players: [{ name: 'North' }] } }
  expectRefusal(strikeout(['measure', '.'], { ...files, ...round }), cause)
})
