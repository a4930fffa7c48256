import fc from 'fast-check'
import { expect, it } from 'vitest'
import { checkTotals } from '../../../../src/main/ledger/archive/totals.ts'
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
      for (const record of records) expect(() => checkTotals(record)).not.toThrow()
    }),
    { numRuns: 20, seed: 1 },
  )
})

it('passes points that only another release’s rules would give', () => {
  const record = sums(openTestReferee(), [['1+1']], { wrongPoints: 0 }, 'West')
  Object.assign(record.rounds[0].tables[0].result.players[3], { bonus: 10, score: 10 })
  expect(() => checkTotals(record)).not.toThrow()
})

it('names what disagrees', () => {
  const referee = openTestReferee()
  const boggle = words(referee, [['planet', 'zebra'], ['planet', 'star'], ['told']], { invalidPoints: -1 })
  const foggle = sums(referee, [['(3+1)*(5+2)', '8*5-3*4'], ['8+5+3']])
  const cases = [
    [
      boggle,
      ({ players: [north] }) => (north.score = 5000),
      'in round 1, North’s score is 5,000, but the entries come to 2',
    ],
    [boggle, ({ players: [north] }) => (north.entries[0].points = 50), 'but the entries come to 49'],
    [boggle, ({ players }) => players.pop(), 'not those who were seated'],
    [boggle, ({ teams: [reds] }) => (reds.score = 5000), 'Reds’s score is 5,000'],
    [foggle, ({ players: [, east] }) => (east.bonus = 10), 'East’s score is'],
  ]
  for (const [honest, forge, cause] of cases) {
    const record = structuredClone(honest)
    forge(record.rounds[0].tables[0].result)
    expect(() => checkTotals(record)).toThrow(cause)
  }
})
