import { expect, test } from 'vitest'
import { dressPlayers } from '../../../src/renderer/common/players.ts'

const initials = (names: string[]) =>
  dressPlayers(names.map((name, id) => ({ id, name }))).map((player) => player.initials)

test('initials are as short as tells the players apart', () => {
  expect(initials(['North', 'East', 'Eve', 'Sam Hill', 'Sam Hall', '👨‍👩‍👧 Team'])).toEqual([
    'N',
    'Ea',
    'Ev',
    'SH',
    'Sa',
    '👨‍👩‍👧',
  ])
})

test.each([
  ['numbered', (seat: number) => `Player ${seat + 1}`],
  ['nearly the same', (seat: number) => `Ann${'a'.repeat(seat)}`],
  ['the same', () => 'A'],
])('no two of 200 players share initials, with names %s', (_, nameAt) => {
  const all = initials(Array.from({ length: 200 }, (_, seat) => nameAt(seat)))
  expect(new Set(all.map((text) => text.toLowerCase())).size).toBe(200)
})
