import { expect, test } from 'vitest'
import { historyOf, listPlayers } from '../../../../src/main/referee/records/player-record.ts'
import { oneTable } from '../../../../src/shared/tournament/arrangement.ts'
import { openTestReferee, tournamentOn } from '../../../support/referee.ts'
import { playFoggle } from '../../reports/support.ts'

test('a history spans tournaments and both games, and leaves out the sample', () => {
  const referee = openTestReferee()
  const won = tournamentOn(referee, { goal: { kind: 'rounds', rounds: 2 } })
  won.play({ North: 'strikeout planet', East: 'strikeout' })
  won.play({ North: 'trinket planet', East: 'told' })
  playFoggle(referee, { North: '(3+1)×(5+2)=27', East: '(3+1)×(5+2)=28' })
  const sample = tournamentOn(referee, { players: 'North, West', goal: { kind: 'rounds', rounds: 1 } })
  sample.play({ North: 'strikeout' })
  referee.store.update('tournaments', sample.tournamentId, { uuid: 'sample-1' })
  tournamentOn(referee, { players: 'North, Unplayed' })

  expect(listPlayers(referee)).toMatchObject([
    { name: 'North', wins: 1, tournaments: 2 },
    { name: 'East', wins: 0, tournaments: 2 },
  ])
  const north = historyOf(referee, won.idOf('North'))
  expect(north.appearances).toMatchObject([
    { family: 'foggle', outcome: 'unfinished', rank: 2, field: 2, total: -4 },
    { family: 'boggle', outcome: 'won', total: 11, rounds: [{ points: 3 }, { points: 8 }] },
  ])
  expect(north.best).toMatchObject({
    boggle: [{ text: 'trinket', points: 5 }, { text: 'planet' }],
    foggle: [],
  })
  expect(historyOf(referee, won.idOf('East')).best.foggle).toMatchObject([{ text: '(3+1)×(5+2)=28' }])
})

test('the best words are found behind a round of longer ones that did not score', () => {
  const referee = openTestReferee()
  const game = tournamentOn(referee)
  game.play({ North: 'planet' })
  game.play({ North: 'zzzzzzzzzzzz star seat told pale leap plea loud lout tale' })
  const { boggle } = historyOf(referee, game.idOf('North')).best
  expect(boggle).toHaveLength(8)
  expect(boggle[0].text).toBe('planet')
})

test('a final decides the result and stays out of the total, and place points stand beside it', () => {
  const referee = openTestReferee()
  const game = tournamentOn(referee, {
    players: 'North, East, West',
    goal: { kind: 'rounds', rounds: 1 },
    arrangement: { ...oneTable, ranking: 'places', finalists: 2 },
  })
  game.play({ North: 'strikeout', East: 'planet', West: 'star' })
  expect(listPlayers(referee).map(({ wins }) => wins)).toEqual([0, 0, 0])
  game.play({ North: 'star', East: 'trinket' })
  const [east, north, west] = ['East', 'North', 'West'].map(
    (name) => historyOf(referee, game.idOf(name)).appearances[0],
  )
  expect(east).toMatchObject({
    outcome: 'won',
    total: 3,
    placePoints: 2,
    rounds: [{ isFinal: false }, { isFinal: true, points: 5 }],
  })
  expect([north.rank, west.rank, west.field, west.rounds.length]).toEqual([2, 3, 3, 1])
  expect(listPlayers(referee)[0]).toMatchObject({ name: 'East', wins: 1 })
})
