import { expect, test } from 'vitest'
import { board, expectRefusal, grid, json, strikeout } from './run.ts'

test('solves a Boggle board with a word list of its own', () => {
  const args = ['solve', '--board', 'sparTINEquoldemug', '--dictionary', 'own.txt', '--min-length', '4']
  expect(json(args, { 'own.txt': 'spa\nquits\nzoos\nmold' }).results).toEqual([
    {
      words: [
        { word: 'quits', points: 2, path: [8, 5, 4, 0] },
        { word: 'mold', points: 1, path: [13, 9, 10, 11] },
      ],
      points: 3,
    },
  ])
})

test('the table suggests nothing offensive, but counts it', () => {
  const args = ['solve', '--board', 'shit/xxxp/xxxx/xxxx', '--dictionary', 'own.txt']
  const { stdout } = strikeout(args, { 'own.txt': 'shit\nship' })
  expect(stdout).toBe('SHIP  1  0 1 2 7\n2 words, 2 points (1 that may offend not shown)\n')
})

test.each([
  ['key-number', ['--key', '28'], {}, { key: 28 }],
  ['own-key', ['--key', '28'], { key: 28 }, {}],
  ['zero', [], {}, {}],
  ['longest-row', ['--start', '7'], {}, { start: 7 }],
  ['lure', ['--side', 'right'], { side: 'right' }, {}],
  ['snail', [], {}, {}],
])('every solution listed for %s scores', (game, options, seat, setup) => {
  const [{ solutions }] = json(['solve', '--board', grid, '--game', game, ...options]).results
  const entries = solutions.slice(0, 2000).map(({ text, value }) => `${text}=${value}`)
  const round = { game, board: grid, ...setup, players: [{ name: 'North', entries, ...seat }] }
  const [{ players }] = json(['score', 'round.json'], { 'round.json': round }).results
  expect(new Set(players[0].entries.map(({ verdict }) => verdict))).toEqual(new Set(['scored']))
})

test('looks a word up', () => {
  const [geese] = json(['lookup', 'GEESE']).results
  expect([geese.word, geese.valid, geese.definitions[0].word]).toEqual(['geese', true, 'goose'])
  const { status, stdout } = strikeout(['lookup', 'color', '--dictionary', 'en-gb'])
  expect([status, stdout.split('\n')[0]]).toEqual([
    0,
    'COLOR does not count. An American spelling of COLOUR.',
  ])
})

test('a language chooses the dictionary, and says what a Q is', () => {
  const wordsOn = (...options) =>
    json(['solve', '--board', 'cinq/xxxx/xxxx/xxxx', ...options]).results[0].words.map(({ word }) => word)
  expect(wordsOn('--language', 'fr')).toContain('cinq')
  expect(wordsOn('--dictionary', 'fr', '--language', 'en')).not.toContain('cinq')
  expect(strikeout(['lookup', 'haeuser', '--language', 'de']).stdout).toMatch(
    /^HÄUSER counts.\n +A form of Haus/,
  )
})

test('says which language it took a word list for', () => {
  const { results, stderr } = json(['lookup', 'ano', '--dictionary', 'own.txt'], { 'own.txt': 'año\nniña' })
  expect(results[0].valid).toBe(false)
  expect(stderr).toContain('Read as Spanish')
})

test.each([
  [['solve'], "'--board <dice>' not specified"],
  [['solve', '--board', board, '--min-length', 'x'], 'whole number'],
  [['solve', '--board', board, '--dictionary', 'en-nz'], 'neither a file nor a built-in dictionary'],
  [['solve', '--board', grid, '--key', '28'], '--key is for Foggle'],
  [['solve', '--board', grid, '--game', 'zero', '--rules', '{"dise":3}'], 'unknown key "dise"'],
  [['solve', '--board', grid, '--game', 'lure'], 'needs --side'],
  [['scor'], "unknown command 'scor'"],
])('refuses %j', (args, cause) => expectRefusal(strikeout(args), cause))
