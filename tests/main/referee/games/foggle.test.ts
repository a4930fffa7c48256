import { expect, it } from 'vitest'
import {
  chooseGame,
  rollKeys,
  setGrid,
  setSeat,
  setTargets,
} from '../../../../src/main/referee/games/foggle/setup.ts'
import { missedOf, reachOf } from '../../../../src/main/referee/games/foggle/solutions.ts'
import { viewRound } from '../../../../src/main/referee/table/table-view.ts'
import { changeEntrant, joinLate } from '../../../../src/main/referee/tournament/players.ts'
import { setSitting } from '../../../../src/main/referee/table/rounds.ts'
import { rule } from '../../../../src/main/referee/rulings/rulings.ts'
import type { NewTournament } from '../../../../src/main/referee/tournament/tournaments.ts'
import { entryOf, openTestReferee, scoresOf, tournamentOn } from '../../../support/referee.ts'

function foggle(wanted: Partial<NewTournament> = {}) {
  const referee = openTestReferee()
  const game = tournamentOn(referee, { family: 'foggle', ...wanted })
  setGrid(referee, game.roundId, '8534/3125/6498/2607')
  return { referee, ...game, round: () => viewRound(referee, game.roundId) }
}

it('tells a game master who plays only whether the key can be made', () => {
  const { referee, roundId, round } = foggle()
  expect([reachOf(referee, roundId), round().problem]).toEqual([null, 'The key-number game needs a key'])
  setTargets(referee, roundId, { key: 28 })
  expect(reachOf(referee, roundId)).toEqual([{ target: 28, status: 'reachable' }])
  setTargets(referee, roundId, { key: 997 })
  expect(reachOf(referee, roundId)).toEqual([{ target: 997, status: 'unreachable' }])
})

it('tells a fixed referee how many solutions there are', () => {
  const { referee, roundId } = foggle({ referee: 'The teacher' })
  setTargets(referee, roundId, { key: 28 })
  expect(reachOf(referee, roundId)![0]!.solutions!.count).toBeGreaterThan(2)
})

it('accepts left-out brackets by a ruling, and leaves what was found out of the missed solutions', () => {
  const { referee, roundId, type } = foggle({ options: { order: 'precedence' } })
  setTargets(referee, roundId, { key: 28 })
  const simplest = missedOf(referee, roundId)!.solutions[0]!.text
  type(roundId, { North: '3+1x5+2=28', East: simplest })
  expect(scoresOf(referee, roundId)).toEqual({ North: -4, East: 12 })
  expect(missedOf(referee, roundId)!.solutions.map(({ text }) => text)).not.toContain(simplest)

  const ruling = { entryId: entryOf(referee, roundId, '3+1x5+2=28').id, decision: 'allow' } as const
  expect(() => rule(referee, roundId, { ...ruling, scope: 'house' })).toThrow('this round only')
  rule(referee, roundId, { ...ruling, scope: 'round' })
  expect(scoresOf(referee, roundId)).toEqual({ North: 12, East: 12 })
})

it('follows the chosen corner when the grid is corrected', () => {
  const { referee, roundId, round } = foggle()
  chooseGame(referee, roundId, 'longest-row')
  expect(round().setup).toMatchObject({ start: 7 })
  setGrid(referee, roundId, '8534/3125/6498/2605')
  expect(round().setup).toMatchObject({ start: 5 })
  setTargets(referee, roundId, { start: 40 })
  setGrid(referee, roundId, null)
  expect(round().setup).toMatchObject({ start: 40 })
})

it('seats the lure clockwise, swaps sides, and gives a free side to the fifth player', () => {
  const { referee, roundId, round, idOf } = foggle({ players: 'A, B, C, D, E' })
  const sides = () => round().seats.map(({ options }) => options.side)
  chooseGame(referee, roundId, 'lure')
  expect(round().problem).toMatch(/at most 4 players/)
  setSitting(referee, roundId, idOf('B'), false)
  expect(sides()).toEqual(['top', undefined, 'bottom', 'left', 'right'])
  setSeat(referee, roundId, idOf('A'), { side: 'left' })
  expect([sides(), round().problem]).toEqual([['left', undefined, 'bottom', 'top', 'right'], null])
})

it('finds a side at the lure for a player who joins late or comes back', () => {
  const { referee, tournamentId, roundId, round, idOf } = foggle({ players: 'A, B' })
  const sides = () => round().seats.map(({ options }) => options.side)
  chooseGame(referee, roundId, 'lure')
  changeEntrant(referee, tournamentId, idOf('A'), { playing: false })
  joinLate(referee, tournamentId, 'C')
  expect([sides(), round().problem]).toEqual([[undefined, 'right', 'top'], null])
  changeEntrant(referee, tournamentId, idOf('A'), { playing: true })
  expect([sides(), round().problem]).toEqual([['bottom', 'right', 'top'], null])
})

it('rolls a key for each player', () => {
  const { referee, roundId, round } = foggle()
  chooseGame(referee, roundId, 'own-key')
  rollKeys(referee, roundId, 5)
  expect(round().seats.map(({ options }) => String(options.key).length)).toEqual([5, 5])
})
