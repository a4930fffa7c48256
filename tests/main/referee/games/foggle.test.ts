import { expect, it } from 'vitest'
import { chooseGame } from '../../../../src/main/referee/games/foggle/choose-game.ts'
import { rollKeys, setGrid, setSeat, setTargets } from '../../../../src/main/referee/games/foggle/setup.ts'
import { missedOf, reachOf } from '../../../../src/main/referee/games/foggle/solutions.ts'
import { setSitting } from '../../../../src/main/referee/room/moves.ts'
import { viewTable } from '../../../../src/main/referee/table/table-view.ts'
import { changeEntrant, joinLate } from '../../../../src/main/referee/tournament/players.ts'
import { closeTable } from '../../../../src/main/referee/table/tables.ts'
import { listRulings } from '../../../../src/main/referee/rulings/effects.ts'
import { setRoundOptions } from '../../../../src/main/referee/tournament/rounds.ts'
import { rule } from '../../../../src/main/referee/rulings/rulings.ts'
import type { NewTournament } from '../../../../src/main/referee/tournament/tournaments.ts'
import { verbatim } from '../../../../src/shared/messages/message.ts'
import { english } from '../../../../src/shared/messages/words.ts'
import { entryOf, openTestReferee, scoresOf, tournamentOn } from '../../../support/referee.ts'

function foggle(wanted: Partial<NewTournament> = {}) {
  const referee = openTestReferee()
  const game = tournamentOn(referee, { family: 'foggle', ...wanted })
  setGrid(referee, game.tableId, '8534/3125/6498/2607')
  return { referee, ...game, round: () => viewTable(referee, game.tableId) }
}

it('tells a game master who plays only whether the key can be made', async () => {
  const { referee, tableId, round } = foggle()
  expect([await reachOf(referee, tableId), round().problem]).toEqual([null, { code: 'foggle.needsKey' }])
  setTargets(referee, tableId, { key: 28 })
  expect(await reachOf(referee, tableId)).toEqual([{ target: 28, status: 'reachable' }])
  setTargets(referee, tableId, { key: 997 })
  expect(await reachOf(referee, tableId)).toEqual([{ target: 997, status: 'unreachable' }])
})

it('tells a fixed referee how many solutions there are', async () => {
  const { referee, tableId } = foggle({ referee: 'The teacher' })
  setTargets(referee, tableId, { key: 28 })
  expect((await reachOf(referee, tableId))![0]!.solutions!.count).toBeGreaterThan(2)
})

it('accepts left-out brackets by a ruling, and leaves what was found out of the missed solutions', async () => {
  const { referee, tableId, type } = foggle({ options: { order: 'precedence' } })
  setTargets(referee, tableId, { key: 28 })
  const simplest = (await missedOf(referee, tableId))!.solutions[0]!.text
  type(tableId, { North: '3+1x5+2=28', East: simplest })
  expect(scoresOf(referee, tableId)).toEqual({ North: -4, East: 12 })
  expect((await missedOf(referee, tableId))!.solutions.map(({ text }) => text)).not.toContain(simplest)

  const ruling = { entryId: entryOf(referee, tableId, '3+1x5+2=28').id, decision: 'allow' } as const
  expect(() => rule(referee, tableId, { ...ruling, scope: 'house' })).toThrow('this round only')
  rule(referee, tableId, { ...ruling, scope: 'round' })
  expect(scoresOf(referee, tableId)).toEqual({ North: 12, East: 12 })
})

it('follows the chosen corner when the grid is corrected', () => {
  const { referee, tableId, round } = foggle()
  chooseGame(referee, tableId, 'longest-row')
  expect(round().setup).toMatchObject({ start: 7 })
  setGrid(referee, tableId, '8534/3125/6498/2605')
  expect(round().setup).toMatchObject({ start: 5 })
  setTargets(referee, tableId, { start: 40 })
  setGrid(referee, tableId, null)
  expect(round().setup).toMatchObject({ start: 40 })
})

it('seats the lure clockwise, swaps sides, and gives a free side to the fifth player', () => {
  const { referee, tableId, round, idOf } = foggle({ players: 'A, B, C, D, E' })
  const sides = () => round().seats.map(({ options }) => options.side)
  chooseGame(referee, tableId, 'lure')
  expect(english.say(round().problem)).toMatch(/at most 4 players/)
  setSitting(referee, tableId, idOf('B'), false)
  expect(sides()).toEqual(['top', undefined, 'bottom', 'left', 'right'])
  setSeat(referee, tableId, idOf('A'), { side: 'left' })
  expect([sides(), round().problem]).toEqual([['left', undefined, 'bottom', 'top', 'right'], null])
})

it('finds a side at the lure for a player who joins late or comes back', () => {
  const { referee, tournamentId, tableId, round, idOf } = foggle({ players: 'A, B' })
  const sides = () => round().seats.map(({ options }) => options.side)
  chooseGame(referee, tableId, 'lure')
  changeEntrant(referee, tournamentId, idOf('A'), { playing: false })
  joinLate(referee, tournamentId, 'C')
  expect([sides(), round().problem]).toEqual([[undefined, 'right', 'top'], null])
  changeEntrant(referee, tournamentId, idOf('A'), { playing: true })
  expect([sides(), round().problem]).toEqual([['bottom', 'right', 'top'], null])
})

it('rolls a key for each player', () => {
  const { referee, tableId, round } = foggle()
  chooseGame(referee, tableId, 'own-key')
  rollKeys(referee, tableId, 5)
  expect(round().seats.map(({ options }) => String(options.key).length)).toEqual([5, 5])
})

it('answers for the key as it is now, when that changes during a search', async () => {
  const { referee, tableId } = foggle()
  setTargets(referee, tableId, { key: 28 })
  const unheard = reachOf(referee, tableId)
  setTargets(referee, tableId, { key: 997 })
  const answers = await Promise.all([unheard, reachOf(referee, tableId)])
  expect(answers).toEqual(Array(2).fill([{ target: 997, status: 'unreachable' }]))
})

it('keeps a ruling and its effect when the key is corrected', async () => {
  const { referee, tournamentId, tableId, type } = foggle()
  setTargets(referee, tableId, { key: 82 })
  type(tableId, { North: '3+1x5+2=28' })
  const entryId = entryOf(referee, tableId, '3+1x5+2=28').id
  rule(referee, tableId, { entryId, decision: 'allow', scope: 'round' })
  closeTable(referee, tableId, true)
  setTargets(referee, tableId, { key: 28 })
  expect(scoresOf(referee, tableId)).toEqual({ North: 12, East: 0 })
  expect(await listRulings(referee, tournamentId)).toMatchObject([
    { effects: [{ name: 'North', points: 16 }] },
  ])
})

it('keeps house rules through a change of game, and has the keys again on changing back', () => {
  const { referee, roundId, tableId, round, idOf } = foggle()
  const seats = () => round().seats.map(({ options }) => options)
  const choose = (game) => chooseGame(referee, tableId, game)
  setRoundOptions(referee, roundId, { wrongPoints: -1 })
  setTargets(referee, tableId, { key: 28 })
  choose('own-key')
  setSeat(referee, tableId, idOf('North'), { key: 17 })
  choose('longest-row')
  setTargets(referee, tableId, { start: 40 })
  choose('lure')
  setSeat(referee, tableId, idOf('North'), { side: 'left', rows: [[1, 2, 3, 4]] })
  setTargets(referee, tableId, { firstToFinish: idOf('East') })

  choose('zero')
  expect(Object.keys(round().setup)).toEqual(['game', 'grid', 'aside'])
  expect(Object.keys(seats()[0])).toEqual(['aside'])
  choose('key-number')
  expect(round().setup.key).toBe(28)
  choose('own-key')
  expect(seats().map(({ key }) => key)).toEqual([17, undefined])
  choose('longest-row')
  expect(round().setup.start).toBe(40)
  choose('lure')
  expect(seats()[0]).toMatchObject({ side: 'left', rows: [[1, 2, 3, 4]] })
  expect(round().setup.firstToFinish).toBe(idOf('East'))
  expect(round().round.rules).toMatchObject({ wrongPoints: -1, dice: '4' })
})

it('asks for the keys that a closed round needs to become another game, and changes it in one step', () => {
  const { referee, tableId, round, type, idOf } = foggle()
  chooseGame(referee, tableId, 'zero')
  type(tableId, { North: '5x4+8', East: '5+4+8' })
  closeTable(referee, tableId, true)
  expect(chooseGame(referee, tableId, 'key-number')).toEqual([{ tableId }])
  expect(round().setup.game).toBe('zero')
  expect(chooseGame(referee, tableId, 'key-number', [{ tableId, key: 28 }])).toEqual([])
  expect(scoresOf(referee, tableId)).toEqual({ North: 12, East: -4 })

  const wanted = chooseGame(referee, tableId, 'own-key')
  expect(wanted).toEqual(
    ['North', 'East'].map((name) => ({ tableId, playerId: idOf(name), name: verbatim(name) })),
  )
  chooseGame(
    referee,
    tableId,
    'own-key',
    [28, 17].map((key, at) => ({ ...wanted[at], key })),
  )
  expect(scoresOf(referee, tableId)).toEqual({ North: 12, East: 12 })
})
