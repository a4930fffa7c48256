import { describe, expect, test } from 'vitest'
import { bonusName } from '../../../../../src/shared/games/foggle/describe.ts'
import { exampleGrid } from '../../../../../src/shared/games/foggle/dice/grid.ts'
import { parseKey } from '../../../../../src/shared/games/foggle/variants/keys.ts'
import { lureTargets } from '../../../../../src/shared/games/foggle/variants/lure.ts'
import { entriesOf, entryOf, play, scoresIn, verdictsIn, verdictsOf } from '../table.ts'

describe('a typed key', () => {
  test.each([
    [' 28 ', 28],
    ['２８', 28],
    ['24 192', 24192],
    ['25.12.2015', 25122015],
    ['1/2/15', 1215],
    ['10-950', 10950],
  ])('%s is %d', (text, key) => expect(parseKey(text)).toBe(key))

  test.each(['2.5', '2,5', '-5', '−5', '3/4', '7-2', '1e3', '2x8', 'ten', ''])('%s is refused', (text) => {
    expect(() => parseKey(text)).toThrow(`“${text}” cannot be a key`)
  })

  test('is held to 12 digits', () => expect(() => parseKey('1'.repeat(13))).toThrow('at most 12 digits'))
})

describe('a key for each player', () => {
  const players = [28, 17].map((key) => ({ key, entries: ['5x4+8', '5+4+8', '3+1+2'] }))

  test('each solves their own', () => {
    expect(verdictsIn(play({ game: 'own-key' }, ...players))).toEqual([
      ['scored', 'wrong', 'wrong'],
      ['wrong', 'scored', 'wrong'],
    ])
  })

  test('or everyone solves all', () => {
    const result = play({ game: 'own-key', rules: { allKeys: true } }, ...players)
    expect(verdictsIn(result)).toEqual(Array(2).fill(['scored', 'scored', 'wrong']))
    expect(result.players[0].entries[2].reason).toBe('3+1+2 is 6, but the target is 28 or 17')
  })

  test('a five-digit key takes dice from anywhere', () => {
    const table = { game: 'own-key', rules: { from: 'anywhere' } }
    expect(verdictsOf(table, { key: 24192, entries: ['9x8x8x7x6'] })).toEqual(['scored'])
  })
})

describe('zero', () => {
  const zero = { game: 'zero' }

  test('a stated miss is idle, and one that states nothing claims 0', () => {
    const texts = ['8+1-9', '8+1-7=2', '8+1-7', '8+1-7=3', '3+9-1=11']
    expect(verdictsOf(zero, texts)).toEqual(['scored', 'idle', 'wrong', 'wrong', 'wrong'])
  })

  test('when nobody reaches 0 the closest score, from either side', () => {
    const result = play(zero, ['8+1-7=2', '9-7-1=1', '7+1-9=-1'], ['3+4-8=-1', '9-7-1'], ['8+1-9=1'])
    expect(verdictsIn(result)).toEqual([['idle', 'scored', 'repeat'], ['scored', 'wrong'], ['wrong']])
    expect(result.players[0].entries[1].reason).toContain('Nobody reached 0')
  })

  test('two sides that are equal make 0', () => {
    const entries = entriesOf(zero, ['5-3=8:4', '5-3-8/4', '5-3=9-7', '5-3=8+4', '8+1=9'])
    expect(entries.map(({ verdict }) => verdict)).toEqual(['scored', 'repeat', 'wrong', 'wrong', 'wrong'])
    expect(entries.slice(2, 4).map(({ reason }) => reason)).toEqual([
      '5, 3, 9 and 7 are not in one line',
      '5-3 is 2, not 8+4',
    ])
  })

  test('a fraction can be closest', () => {
    expect(verdictsIn(play(zero, ['9-7-1=1'], ['1/(9+7)=1/16']))).toEqual([['idle'], ['scored']])
  })

  test("one player's 0 makes everyone's misses idle, unless that 0 does not count", () => {
    const against = (entry, rules) => verdictsIn(play({ ...zero, rules }, ['9-7-1=1'], [entry]))[0][0]
    expect(against('2x6x0')).toBe('idle')
    expect(against('2x6x0', { zeroFactor: false })).toBe('scored')
    expect(against({ text: '2x6x0', unsure: true })).toBe('scored')
  })
})

describe('longest row', () => {
  const row = { game: 'longest-row', start: 7 }

  test('only the unbroken run scores, in any order of writing', () => {
    const entries = entriesOf(row, [
      '3+1+5=9',
      '5+3+2+1=11',
      '5+2+1',
      '2+6+0=8',
      '3+1+2=6',
      '5/2+8',
      '8+7-4=11',
    ])
    expect(entries.map(({ verdict }) => verdict)).toEqual([
      'scored',
      'idle',
      'scored',
      'repeat',
      'idle',
      'idle',
      'idle',
    ])
    expect(entries[1].reason).toContain('10 is missing')
    expect(entries[3].repeatOf).toBe(entries[2].id)
  })

  test("a wrong entry leaves a gap, and so does another player's", () => {
    expect(verdictsIn(play(row, ['5+2+3=8', '3+1+5=9'], ['5+2+1=8']))).toEqual([
      ['wrong', 'idle'],
      ['scored'],
    ])
  })

  test('lines can always be reused', () => {
    expect(verdictsOf({ ...row, rules: { reuseLines: false } }, ['5+2+1', '3+1+5'])).toEqual([
      'scored',
      'scored',
    ])
  })

  test('counting down ends at 0', () => {
    const down = { game: 'longest-row', start: 2, rules: { direction: 'down' } }
    const texts = ['9-7-1=1', '8+1-9=0', '7+1-9=-1', '8+1-7=2']
    expect(verdictsOf(down, texts)).toEqual(['scored', 'scored', 'idle', 'idle'])
  })
})

describe('the lure', () => {
  const lure = { game: 'lure' }
  const right = (...entries) => ({ side: 'right', entries })

  test('its targets', () => {
    const targets = ['each', 'sum', 'product'].map((bait) => lureTargets(exampleGrid, bait))
    expect(targets).toEqual([[1, 2, 4, 9], [16], [72]])
    expect(lureTargets(Array(16).fill(3), 'each')).toEqual([3])
  })

  test('each number is caught once, with all four dice of the own side', () => {
    const entries = entriesOf(lure, right('(5+7)/(4+8)', '(5-4)x(8-7)', '4+5-8', '8-5+3-4', '4+5+8+7'))
    expect(entries.map(({ verdict }) => verdict)).toEqual(['scored', 'repeat', 'wrong', 'wrong', 'wrong'])
    expect(entries[0].path).toEqual([7, 15, 3, 11])
    expect(entries.slice(2).map(({ reason }) => reason)).toEqual([
      'It uses 3 dice, but a solution needs exactly 4: 7 is left out',
      'There is no 3 on your side (4 5 8 7)',
      '4+5+8+7 is 24, but the target is 1, 2, 4 or 9',
    ])
  })

  test('the options for lines leave it alone', () => {
    const rules = { reuseLines: false, from: 'anywhere' }
    const verdicts = verdictsOf({ ...lure, rules }, right('(5+7)/(4+8)', '5-4+8-7', '8-5+3-2'))
    expect(verdicts).toEqual(['scored', 'scored', 'wrong'])
  })

  test('a sum is caught once too', () => {
    expect(verdictsOf({ ...lure, rules: { bait: 'sum' } }, right('4x(5+7-8)', '8x(4+5-7)'))).toEqual([
      'scored',
      'repeat',
    ])
  })

  test('after a quarter turn the numbers are caught again', () => {
    const player = {
      ...right('(5+7)/(4+8)', '(1+4)/(2+3)', '(2-1)x(4-3)', '(1+7)/(4+4)'),
      rows: [[1, 2, 3, 4]],
    }
    expect(verdictsOf(lure, player)).toEqual(['scored', 'scored', 'repeat', 'wrong'])
  })

  test('the first to finish takes the bonus from the player with most', () => {
    const players = [right('(5+7)/(4+8)', '5-4+8-7'), { side: 'top', entries: ['8-5+3-4'] }]
    expect(scoresIn(play(lure, ...players))).toEqual([14, 2])
    expect(scoresIn(play({ ...lure, firstToFinish: 102 }, ...players))).toEqual([4, 12])
  })

  test('but not with nothing caught', () => {
    const players = [right('(5+7)/(4+8)'), { side: 'top', entries: ['8+5+3+4=1'] }]
    expect(scoresIn(play({ ...lure, firstToFinish: 102 }, ...players))).toEqual([12, -4])
  })

  test('the bonus is named for how it was won', () => {
    const setup = { game: 'lure', grid: exampleGrid, firstToFinish: 102 }
    const namesWith = (entry) =>
      play(setup, right('(5+7)/(4+8)'), { side: 'top', entries: [entry] })
        .players.filter(({ bonus }) => bonus !== 0)
        .map((player) => bonusName(setup, player).code)
    expect(namesWith('8-5+3-4')).toEqual(['foggle.firstToFinish'])
    expect(namesWith('8+5+3+4=1')).toEqual(['foggle.mostCorrect'])
  })
})

test('the snail needs all 15 other dice, whatever the options for lines say', () => {
  const table = { game: 'snail', rules: { dice: '3', reuseLines: false, skip: false } }
  expect(entryOf(table, '8-8+5-5+3-3+6-6+2-2+(9+7+1)x0+4').verdict).toBe('scored')
  expect(entryOf(table, '8-8+5-5+3-3+6-6+2-2+9x0+4').reason).toMatch(/13 dice.*7 and 1 are left out/)
  expect(entryOf(table, '8-8+5-5+3-3+6-6+2-2+(9+7+4)x0+4').reason).toBe(
    'There is only one 4 among the 15 dice',
  )
})
