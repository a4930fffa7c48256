import { resolve } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { findSecondModel } from '../../../src/main/reader/recognise/second-model.ts'
import { drawSheet } from '../../support/sheets.ts'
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
  expect(figures).toMatchObject({ entries: 49, players: 4, exact: 100 })
  expect(figures.first).toBeGreaterThan(93)
  expect(figures.silent).toBeLessThan(3)
  expect(figures.asked).toBeLessThan(Math.min(20, figures.unsure))
})

test('half shared, each sheet plays alone, and a misspelling that is read as a word is bent', async () => {
  const { jpeg } = await drawSheet({ entries: ['line', 'ten', 'sin', 'nest'] })
  const players = [
    { name: 'North', photos: ['north.jpg'] },
    { name: 'South', entries: ['line'] },
  ]
  const files = {
    'north.jpg': jpeg,
    'round.json': { board: 'tesa/rnil/dosp/emat', players },
    'truth.json': { North: ['linne', 'ten', 'sin', 'nest'], South: [] },
  }
  const [figures] = json(['measure', '.', '--half-shared'], files).results
  // South's LINE would have struck the misread word out, and left the score right.
  expect(figures).toMatchObject({ entries: 4, players: 1, first: 75, bent: 25, exact: 0 })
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
