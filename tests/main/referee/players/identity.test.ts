import { expect, it } from 'vitest'
import { isSound } from '../../../../src/main/ledger/check.ts'
import { listPlayers } from '../../../../src/main/referee/records/player-record.ts'
import { renamePlayer } from '../../../../src/main/referee/players/identity.ts'
import { handInReadings } from '../../../support/readings.ts'
import { openTestReferee, retraceIn, scoresOf, tournamentOn } from '../../../support/referee.ts'
import { playFoggleStory, portrait } from '../../../support/story.ts'

const namesIn = (game) => game.view().players.map(({ name }) => name)
const careers = (referee) =>
  Object.fromEntries(listPlayers(referee).map((each) => [each.name, each.tournaments]))
const renamed = (picture, from, to) => JSON.parse(JSON.stringify(picture).replaceAll(from, to))
const asJson = (picture) => JSON.parse(JSON.stringify(picture))

function twoEvenings(first: string, second: string) {
  const referee = openTestReferee()
  const earlier = tournamentOn(referee, { name: 'Monday', players: `${first}, East` })
  earlier.play({ [first]: 'trinket' })
  const later = tournamentOn(referee, { name: 'Friday', players: `${second}, West` })
  const tableId = later.play({ [second]: 'planet star star', West: 'star told' })
  return { referee, earlier, later, tableId, here: { tournamentId: later.tournamentId } }
}

it('asks whether Robret is the Robert who has played, and merges them with everything following', () => {
  const { referee, earlier, later, tableId, here } = twoEvenings('Robert', 'Robret')
  const robret = later.idOf('Robret')
  // A score that today's judge would not give shows that nothing is judged again.
  referee.store.database.exec(
    `UPDATE tables SET result = json_set(result, '$.players[0].entries[0].points', 77)`,
  )
  const before = portrait(referee, later.tournamentId)

  expect(renamePlayer(referee, robret, { name: 'robert', ...here })).toMatchObject({
    kind: 'has-namesake',
    known: { name: 'Robert', tournaments: 1, latest: { name: 'Monday' } },
  })
  expect(namesIn(later)).toEqual(['Robret', 'West'])

  const outcome = renamePlayer(referee, robret, { name: 'robert', ...here, isNamesake: true })
  expect(outcome).toEqual({ kind: 'done', playerId: earlier.idOf('Robert') })
  expect(asJson(portrait(referee, later.tournamentId))).toEqual(renamed(before, 'Robret', 'Robert'))
  expect(careers(referee)).toEqual({ Robert: 2, East: 0, West: 1 })
  expect([referee.store.find('players', { id: robret }), isSound(referee.store.database)]).toEqual([
    undefined,
    true,
  ])

  expect(retraceIn(referee, here.tournamentId, 'undo')).toBe('Merge Robret into robert (round 1)')
  expect(portrait(referee, later.tournamentId)).toEqual(before)
  while (retraceIn(referee, here.tournamentId, 'undo'));
  while (retraceIn(referee, here.tournamentId, 'redo'));
  expect(scoresOf(referee, tableId)).toEqual({ Robert: 3, West: 1 })
})

it('follows a question about whose name is on a sheet', () => {
  const { referee, earlier, later, tableId } = twoEvenings('Robert', 'Robret')
  const id = handInReadings(referee, tableId, later.idOf('West'), [{ told: 1 }])
  referee.store.update('pages', id, { queries: [{ kind: 'name', playerId: later.idOf('Robret') }] })
  renamePlayer(referee, later.idOf('Robret'), { name: 'Robert', isNamesake: true })
  expect(referee.store.get('pages', id).queries).toEqual([{ kind: 'name', playerId: earlier.idOf('Robert') }])
})

it('asks whether one Bob is every Bob', () => {
  const { referee, earlier, later, here } = twoEvenings('Bob', 'Bob')
  const bob = later.idOf('Bob')
  const before = portrait(referee, later.tournamentId)
  expect(renamePlayer(referee, bob, { name: 'Bob K', ...here }).kind).toBe('has-played-elsewhere')

  renamePlayer(referee, bob, { name: 'Bobby', ...here, isSomeoneElse: false })
  expect([namesIn(earlier)[0], namesIn(later)[0]]).toEqual(['Bobby', 'Bobby'])
  expect(retraceIn(referee, here.tournamentId, 'undo')).toBe('Rename Bob to Bobby')

  expect(() => renamePlayer(referee, bob, { name: 'BOB', ...here, isSomeoneElse: true })).toThrow(
    /name of their own/,
  )
  renamePlayer(referee, bob, { name: 'Bob K', ...here, isSomeoneElse: true })
  expect(asJson(portrait(referee, later.tournamentId))).toEqual(renamed(before, 'Bob', 'Bob K'))
  expect(careers(referee)).toMatchObject({ Bob: 1, 'Bob K': 1 })
  // The undone renaming was of the other Bob.
  expect([retraceIn(referee, here.tournamentId, 'redo'), namesIn(earlier)[0]]).toEqual([null, 'Bob'])
})

it('never merges two players who met', () => {
  const { referee, earlier, later, here } = twoEvenings('Bob', 'Bob')
  const merge = (id, name, more) => () => renamePlayer(referee, id, { name, isNamesake: true, ...more })
  expect(merge(later.idOf('Bob'), 'West', here)).toThrow(/both played in “Friday”/)
  expect(merge(later.idOf('Bob'), 'East', { ...here, isSomeoneElse: false })).toThrow(
    /both played in “Monday”/,
  )
  merge(later.idOf('Bob'), 'East', { ...here, isSomeoneElse: true })()
  expect([namesIn(earlier), namesIn(later)]).toEqual([
    ['Bob', 'East'],
    ['East', 'West'],
  ])
})

it('follows the first to finish, the game master and Foggle’s reasons', () => {
  const referee = openTestReferee()
  const id = playFoggleStory(referee)
  const other = tournamentOn(referee, { players: 'Eastman, Weston' })
  const before = portrait(referee, id)
  for (const [name, to] of [
    ['East', 'Eastman'],
    ['West', 'Weston'],
  ])
    renamePlayer(referee, referee.store.find('players', { name }).id, { name: to, isNamesake: true })
  expect(asJson(portrait(referee, id))).toEqual(renamed(renamed(before, 'East', 'Eastman'), 'West', 'Weston'))
  expect(referee.store.all('players').map((player) => player.id)).toEqual(
    other.view().players.map(({ id }) => id),
  )
})

it('does not let Undo give two players one name', () => {
  const referee = openTestReferee()
  const game = tournamentOn(referee)
  const here = { tournamentId: game.tournamentId }
  renamePlayer(referee, game.idOf('North'), { name: 'Nora', ...here })
  tournamentOn(referee, { players: 'north' })
  expect(() => retraceIn(referee, here.tournamentId, 'undo')).toThrow(/Another player is called North/)
  expect(namesIn(game)).toEqual(['Nora', 'East'])
})
