import { expect, test } from 'vitest'
import { report } from '../../../src/main/referee/reports/reports.ts'
import { rule } from '../../../src/main/referee/rulings/rulings.ts'
import { startRound } from '../../../src/main/referee/tournament/rounds.ts'
import { entryOf, openTestReferee, tournamentOn } from '../../support/referee.ts'
import { playFoggle, readCsv } from './support.ts'

test('standings keep names as text and negative totals as numbers', async () => {
  const referee = openTestReferee()
  const { tournamentId } = playFoggle(referee, { '=1+1': '(3+1)×(5+2)=28', 'Zoë "Z"': '(3+1)×(5+2)=27' })
  expect(
    Buffer.from(
      (await report(referee, tournamentId, { kind: 'standings', separator: 'comma' })).bytes,
    ).toString(),
  ).toBe(
    '\ufeffrank,player,total,winner,provisional,round_1\r\n' +
      `1,"'=1+1",12,false,false,12\r\n` +
      '2,"Zoë ""Z""",-4,false,false,-4\r\n',
  )
  expect(
    Buffer.from(
      (await report(referee, tournamentId, { kind: 'standings', separator: 'semicolon' })).bytes,
    ).toString(),
  ).toContain(';-4;false;')
})

test('text that a spreadsheet would run, or turn into a number or a date, gets an apostrophe', async () => {
  const referee = openTestReferee()
  const changed = ['@home', '+1', '-x', '＝1', '007', 'Jan 2', "'Arry"]
  const players = [...changed, 'May', 'e', '<b>x</b>']
  const game = tournamentOn(referee, { players })
  game.play({})
  expect(
    readCsv(await report(referee, game.tournamentId, { kind: 'standings', separator: 'comma' })).map(
      ({ player }) => player,
    ),
  ).toEqual(players.map((name) => (changed.includes(name) ? `'${name}` : name)))
})

test('entries add up to the score, bonus included, and no sum becomes a formula or a date', async () => {
  const referee = openTestReferee()
  const game = playFoggle(referee, { North: '(3+1)×(5+2)=28\n-3+1+2\n8/4/2' })
  const rows = readCsv(await report(referee, game.tournamentId, { kind: 'entries', separator: 'comma' }))
  expect(rows.map(({ entry, verdict, points }) => [entry, verdict, points])).toEqual([
    ['(3+1)×(5+2)=28', 'scored', '2'],
    ["'-3+1+2", 'wrong', '-4'],
    ["'8/4/2", 'wrong', '-4'],
    ['', 'bonus', '10'],
  ])
  expect(rows[1].reason).toMatch(/^'-3/)
  expect(game.totals()).toEqual({ North: 4 })
  expect(Object.keys(rows[0]).join()).toBe(
    'round,game,player,position,entry,verdict,points,reason,ruling,source,provisional,counts',
  )
})

test('the JSON export holds the results, with a house word from another tournament among the rulings', async () => {
  const referee = openTestReferee()
  const earlier = tournamentOn(referee).play({ North: 'plart' })
  rule(referee, earlier, {
    entryId: entryOf(referee, earlier, 'plart').id,
    decision: 'allow',
    scope: 'house',
  })
  const game = tournamentOn(referee, { players: ['=1+1', 'East'] })
  game.play({ '=1+1': 'star plart plart', East: 'star' })
  startRound(referee, game.tournamentId)

  const exported = JSON.parse(
    Buffer.from((await report(referee, game.tournamentId, { kind: 'results' })).bytes).toString(),
  )
  expect(exported).toMatchObject({
    ...{ format: 'strikeout-results', version: 1, provisional: false, decidedAfter: null, openRounds: [2] },
    standings: [
      { rank: 1, player: '=1+1', total: 2, winner: false },
      { rank: 2, player: 'East', total: 0, winner: false },
    ],
    rounds: [{ number: 1, game: 'boggle', dictionary: { label: 'US English' }, rules: { minLength: 3 } }],
  })
  expect(exported.rounds[0].players[0].entries).toMatchObject([
    { text: 'star', verdict: 'shared', sharedWith: ['East'], source: 'typed' },
    { text: 'plart', verdict: 'scored', points: 2, ruling: 'allow' },
    { verdict: 'repeat', repeatOf: 2 },
  ])
  expect(exported.rounds[0].rulings).toMatchObject([
    { text: 'plart', scope: 'house', effects: [{ player: '=1+1', points: 2 }] },
  ])
})
