import fc from 'fast-check'
import { expect, it } from 'vitest'
import { recordOf } from '../../../../src/main/referee/archive/export.ts'
import { chooseGame } from '../../../../src/main/referee/games/foggle/choose-game.ts'
import { setGrid, setTargets } from '../../../../src/main/referee/games/foggle/setup.ts'
import { closeTable } from '../../../../src/main/referee/table/tables.ts'
import { openTestReferee, tournamentOn } from '../../../support/referee.ts'

const players = 'North, East, South, West'
const teams = { North: 'Reds', East: 'Reds', South: 'Blues' }
const byPlayer = (lists: string[][]) =>
  Object.fromEntries(lists.map((list, seat) => [players.split(', ')[seat], list.join('\n')]))

function words(referee, lists, options = {}) {
  const game = tournamentOn(referee, { players, teams, options })
  game.play(byPlayer(lists))
  return recordOf(referee, game.tournamentId)
}

function sums(referee, lists, options = {}, firstToFinish?: string) {
  const game = tournamentOn(referee, { players, teams, options, family: 'foggle' })
  if (firstToFinish) chooseGame(referee, game.tableId, 'lure')
  setGrid(referee, game.tableId, '8534/3125/6498/2607')
  setTargets(referee, game.tableId, firstToFinish ? { firstToFinish: game.idOf(firstToFinish) } : { key: 28 })
  game.type(game.tableId, byPlayer(lists))
  closeTable(referee, game.tableId, true)
  return recordOf(referee, game.tournamentId)
}

it('passes whatever the judge gives, under any house rules', () => {
  const referee = openTestReferee()
  const listsOf = (...texts) =>
    fc.array(fc.array(fc.constantFrom(...texts), { minLength: 1, maxLength: 6 }), {
      minLength: 2,
      maxLength: 4,
    })
  const points = fc.integer({ min: -4, max: 3 })
  const options = fc.record({
    ...{ sharedCancel: fc.boolean(), mostWhenTied: fc.boolean(), uniqueBonus: fc.nat(2) },
    ...{
      invalidPoints: points,
      wrongPoints: points,
      correctPoints: points,
      countBy: fc.constantFrom('formula', 'digits'),
    },
  })
  const wordLists = listsOf('strikeout', 'planet', 'PLANÉT', 'star', 'st-ar', 'plart', 'zebra', 'at')
  const sumLists = listsOf(
    '(3+1)*(5+2)',
    '(5+2)*(1+3)=28',
    '3+1*5+2=28',
    '8*3+4',
    '8+5+3',
    '8*5-3*4',
    '(5+7)/(4+8)=1',
    'what',
  )
  const finisher = fc.constantFrom(undefined, undefined, 'East', 'West')
  fc.assert(
    fc.property(wordLists, sumLists, options, finisher, (wordsWritten, sumsWritten, rules, first) => {
      const records = [words(referee, wordsWritten, rules), sums(referee, sumsWritten, rules, first)]
      for (const record of records) expect(() => checkScores(record)).not.toThrow()
    }),
    { numRuns: 20 },
  )
})

it('passes format 1’s bonus for a first to finish who caught nothing', () => {
  const record = sums(openTestReferee(), [['1+1']], { wrongPoints: 0 }, 'West')
  Object.assign(record.rounds[0].tables[0].result.players[3], { bonus: 10, score: 10 })
  expect(() => checkScores(record)).not.toThrow()
})

it('names what disagrees', () => {
  const referee = openTestReferee()
  const boggle = words(referee, [['planet', 'zebra'], ['planet', 'star'], ['told']], { invalidPoints: -1 })
  const foggle = sums(referee, [['(3+1)*(5+2)', '8*5-3*4'], ['8+5+3']])
  const cases = [
    [
      boggle,
      ({ players: [north] }) => (north.score = 5000),
      'in round 1, North’s score is 5000, but the entries come to 2',
    ],
    [
      boggle,
      ({ players: [north] }) => (north.entries[0].points = 50),
      '“planet” has 50 points, but the rules give 3',
    ],
    [
      boggle,
      ({ players: [north] }) => (north.entries[1].points = 0),
      '“zebra” has 0 points, but the rules give −1',
    ],
    [boggle, ({ players: [north] }) => Object.assign(north, { bonus: 9, score: 11 }), 'North’s bonus is 9'],
    [boggle, ({ players: [north] }) => north.entries.pop(), 'North’s “zebra” has no verdict'],
    [boggle, ({ players: [north] }) => north.entries.push(north.entries[0]), 'not on their sheets'],
    [boggle, ({ players: [north] }) => (north.entries[0].text = 'plates'), 'not on their sheets'],
    [boggle, ({ players }) => players.pop(), 'not those who were seated'],
    [boggle, ({ teams: [reds] }) => (reds.score = 5000), 'the team Reds has 5,000 points'],
    [boggle, ({ teams: [reds] }) => reds.finds.push(['again', 3]), 'the team Reds counts what'],
    [boggle, ({ teams }) => teams.pop(), 'not those that were seated'],
    [foggle, ({ players: [, east] }) => Object.assign(east, { bonus: 10, score: 6 }), 'East’s bonus is 10'],
    [foggle, ({ teams: [, blues] }) => Object.assign(blues, { bonus: 10, score: 10 }), 'Blues’s bonus is 10'],
  ]
  for (const [honest, forge, cause] of cases) {
    const record = structuredClone(honest)
    forge(record.rounds[0].tables[0].result)
    expect(() => checkScores(record)).toThrow(cause)
  }
})
