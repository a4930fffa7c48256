import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { findCodes } from '../../../src/main/reader/answer-sheet/find-codes.ts'
import { renderPages } from '../../../src/main/reader/image/pdf.ts'
import { temporaryFolder } from '../../support/referee.ts'
import { expectRefusal, json, strikeout } from './run.ts'

test('a board from a list scores its words with their bonus, and one seed gives one board', () => {
  const files = { 'week.txt': 'Woche 3:\r\n1. Bär\r\n2. Tür\r\n3. Zilbo\r\n4. ab\r\n' }
  const args = ['prepare', '--words', 'week.txt', '--language', 'de', '--seed', '7']
  const { board, placed, left } = json(args, files).results[0]
  expect({ placed, left }).toEqual({ placed: ['Bär', 'Tür', 'Zilbo'], left: ['ab'] })
  expect(json(args, files).results[0].board).toBe(board)

  const players = [
    { name: 'North', entries: ['baer', 'zilbo'] },
    { name: 'East', entries: ['Bär'], keepsShared: true },
  ]
  const round = { board, language: 'de', rules: { targetWords: placed, targetBonus: 10 }, players }
  const { results, stderr } = json(['score', 'round.json'], { 'round.json': round })
  expect(results[0].players.map(({ score }) => score)).toEqual([22, 11])
  expect(stderr).toBe('')
})

test('a grid has the solutions that `solve` finds, and its PDF is a worksheet and then a key', async () => {
  const pdf = join(temporaryFolder(), 'grid.pdf')
  const game = ['--game', 'key-number', '--preset', 'classroom', '--rules', '{"signs":"+-"}']
  const { board, key, solutions } = json([
    'prepare',
    ...game,
    '--solutions',
    '8',
    '--seed',
    '1',
    '--pdf',
    pdf,
  ]).results[0]
  expect(solutions).toBeGreaterThanOrEqual(8)
  expect(json(['solve', ...game, '--board', board, '--key', `${key}`]).results[0].solutions).toHaveLength(
    solutions,
  )
  const codes = await Array.fromAsync(renderPages(readFileSync(pdf), 1200), ({ image }) => findCodes(image))
  expect(codes).toMatchObject([Array(4).fill({ isWorksheet: true, family: 'foggle' }), []])
})

test.each([
  [[], 'Give --words FILE'],
  [['--words', 'empty.txt'], 'empty.txt: The list has no words'],
  [['--game', 'zero'], 'zero needs --solutions'],
  [['--game', 'zero', '--solutions', '3', '--words', 'empty.txt'], '--words is for Boggle'],
])('prepare %j is refused', (args, cause) => {
  expectRefusal(strikeout(['prepare', ...args], { 'empty.txt': '\n' }), cause)
})
