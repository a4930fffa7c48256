import { expect, test } from 'vitest'
import { board, expectRefusal, grid, json, strikeout } from './run.ts'

const summary = ({ players }) =>
  players.map(({ score, entries }) => [score, ...entries.map((e) => e.verdict)].join(' '))
const north = (entries, rest = {}) => [{ name: 'North', entries, ...rest }]

test('judges entries and lists, with a line for each round', () => {
  const players = [...north(['spare', 'spa', ' quit.', '']), { name: 'South', list: 'south.txt' }]
  const { results } = json(['score', 'a.json', 'b.json'], {
    'a.json': { game: 'boggle', board, players },
    'b.json': { board, dictionary: 'own.txt', rules: { invalidPoints: '-1' }, players },
    'south.txt': Buffer.from('\ufeffSouth\r\n1. Spa\r\n2. zoo, pit\r\n', 'utf16le'),
    'own.txt': 'spa\nquit\n',
  })
  expect(results.map(summary)).toEqual([
    ['3 scored shared scored', '1 shared not-on-board scored'],
    ['0 not-a-word shared scored', '-2 shared not-on-board not-a-word'],
  ])
  expect(results[0].provisional).toBe(false)
  expect(results[0].players[0].entries[0]).toEqual({
    text: 'spare',
    verdict: 'scored',
    points: 2,
    reason: 'Only North found it',
    path: [0, 1, 2, 3, 7],
  })
})

test('warns of an empty list, and asks about a line that may have a bullet or a minus', () => {
  const players = [
    { name: 'North', list: 'north.txt' },
    { name: 'South', list: 'south.txt' },
  ]
  const { results, stderr } = json(['score', 'a.json'], {
    'a.json': { game: 'key-number', board: grid, key: 6, players },
    'north.txt': '- 8-5+3=6\n- 3+1+2=6\n- 3 + 5 + 4 = 6\n',
    'south.txt': '\ufeff\r\n',
  })
  expect(summary(results[0])).toEqual(['14 scored scored unsure', '0'])
  expect(stderr).toContain('south.txt: there are no entries in this list')
})

test('prints a table, and asks about a mistyped die', () => {
  const players = north(['spare', 'spine', 'pane', 'old\n\x1b[2J', 'mold'])
  const { status, stdout, stderr } = strikeout(['score', 'a.json'], {
    'a.json': { board: board.replace('P', 'B'), players },
  })
  expect(status).toBe(0)
  expect(stdout).toMatch(/^North: 1 point\n {2}spare +not-on-board +0 +There is no P on the board\n/)
  expect(stdout).not.toContain('\x1b')
  expect(stderr).toContain('Is the die in row 1, column 2 really P?')
})

test('judges all six Foggle games', () => {
  const rounds = {
    'key-number': { key: 28, players: north(['(3+1)x(5+2)', '(5+2)(1+3)=28', '(5x4)+8=27']) },
    'own-key': { players: north(['(5x4)+8'], { key: '28' }) },
    zero: { preset: 'classroom', players: north(['8+1-9', '8+1+9']) },
    'longest-row': { start: 7, players: north(['(2x5)-3+1=8', '5+4+(8-7)=10']) },
    lure: { players: north(['(5+7):(4+8)=1'], { side: 'right' }) },
    snail: { players: north(['8-5/3x4+5-8+7+0-6/2+6+3+1+2-9=4']) },
  }
  const files = Object.fromEntries(
    Object.entries(rounds).map(([game, rest]) => [game, { game, board: grid, ...rest }]),
  )
  expect(json(['score', ...Object.keys(files)], files).results.flatMap(summary)).toEqual([
    '8 scored repeat wrong',
    '12 scored',
    '12 scored wrong',
    '12 scored idle',
    '12 scored',
    '12 scored',
  ])
})

test.each([
  ['not valid JSON', '{"board": '],
  ['The board has 15 dice', { board: board.slice(2), players: north([]) }],
  ['unknown key "minLenght" in "rules"', { board, rules: { minLenght: 4 }, players: north([]) }],
  ['unknown key "entires" in "players[0]"', { board, players: [{ name: 'North', entires: ['spa'] }] }],
  ['"game" is "chess", but must be one of', { game: 'chess', board, players: north([]) }],
  ['"board" is missing', { players: north([]) }],
  ['Two players are called', { board, players: [...north([]), ...north([])] }],
  ['gone.txt: there is no such file', { board, dictionary: 'gone.txt', players: north([]) }],
  ['lost.txt: there is no such file', { board, players: north([], { list: 'lost.txt' }) }],
  ['North: A player may have at most 2,000', { board, players: north(Array(2001).fill('spa')) }],
  ['limit of 500 characters', { game: 'zero', board: grid, players: north(['1+'.repeat(251)]) }],
  ['key', { game: 'key-number', board: grid, players: north([]) }],
])('refuses a round file: %s', (cause, content) => {
  const result = strikeout(['score', 'round.json'], { 'round.json': content })
  expectRefusal(result, cause)
  expect(result.stderr).toContain('round.json: ')
})

test('teammates do not strike each other out, and their word counts once for the team', () => {
  const players = [
    { name: 'North', team: 'Red', entries: ['spare', 'spa'] },
    { name: 'South', team: 'Red', entries: ['spare'] },
    { name: 'East', team: 'Blue', entries: ['spa', 'quit'] },
  ]
  const [result] = json(['score', 'round.json'], { 'round.json': { board, players } }).results
  expect(result.players.map(({ score }) => score)).toEqual([2, 2, 1])
  expect(result.teams).toEqual([
    { name: 'Red', score: 2 },
    { name: 'Blue', score: 1 },
  ])
})
