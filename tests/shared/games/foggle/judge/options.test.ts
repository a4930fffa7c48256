import { describe, expect, test } from 'vitest'
import { foggle } from '../../../../../src/shared/games/foggle/game.ts'
import { entriesOf, entryOf, key28, play, scoresIn, verdictsIn, verdictsOf } from '../table.ts'

describe('which signs', () => {
  test.each([
    ['+-', 28, '5x4+8', '×'],
    ['+-', 28, '(3+1)(5+2)', '×'],
    ['+-', 28, '3+1=4, 5+2=7, 4*7=28', '×'],
    ['+-x', 7, '8:4+5', '÷'],
  ])('%s leaves %s from %s idle', (signs, key, text, sign) => {
    const entry = entryOf({ key, rules: { signs } }, text)
    expect(entry).toMatchObject({ verdict: 'idle', points: 0 })
    expect(entry.reason).toContain(`but ${sign} is not one of this round’s signs`)
  })

  test('a false calculation is wrong whatever its signs, and an idle one makes no part of a row', () => {
    expect(verdictsOf({ key: 19, rules: { signs: '+-' } }, ['5x4+8', '6+4+9'])).toEqual(['wrong', 'scored'])
    const row = { game: 'longest-row', start: 7, rules: { signs: '+-' } }
    expect(verdictsOf(row, ['(2x5)-3+1=8', '8+5-4=9'])).toEqual(['idle', 'idle'])
  })
})

describe('which dice', () => {
  test.each([
    ['3x9+1', '3, 9 and 1 are not in one line'],
    ['5x5+2+1', 'There is only one 5 in that row'],
    ['7x4', 'It uses 2 dice, but a solution needs 3 or 4'],
    ['8x3+5+3-4', 'It uses 5 dice, but a solution needs 3 or 4'],
    ['31-5+2', '31 is not on any die, and dice cannot be joined into longer numbers'],
    ['3.5x8+0', '3.5 is not on any die'],
  ])('%s: %s', (text, reason) => expect(entryOf(key28, text)).toMatchObject({ verdict: 'wrong', reason }))

  test('a digit that is nowhere is named', () => {
    expect(entryOf({ key: 9, board: '1'.repeat(16) }, '7+1+1').reason).toBe('There is no 7 on the grid')
  })

  test.each([
    [{ dice: '3' }, 28, '(3+1)x(5+2)'],
    [{ dice: '4' }, 28, '5x4+8'],
    [{ skip: false }, 9, '3+1+5'],
    [{ shortDiagonals: false }, 15, '5+2+8'],
  ])('%j forbids what the rulebook allows', (rules, key, text) => {
    expect(entryOf({ key }, text).verdict).toBe('scored')
    expect(entryOf({ key, rules }, text).verdict).toBe('wrong')
  })

  test('without skipping, the dice shown are next to each other', () => {
    const table = { key: 6, board: '1231/0000/0000/0000', rules: { skip: false } }
    expect(entryOf(table, '3+2+1').path).toEqual([2, 1, 0])
  })

  test('from anywhere takes three dice or more, each once', () => {
    const table = { key: 28, rules: { from: 'anywhere' } }
    const texts = ['3x9+1', '9+8+7+3+1', '7x4', '9+9+9+1']
    expect(verdictsOf(table, texts)).toEqual(['scored', 'scored', 'wrong', 'wrong'])
    expect(verdictsOf({ key: 28, rules: { from: 'anywhere', dice: '3' } }, texts.slice(0, 2))).toEqual([
      'scored',
      'wrong',
    ])
  })

  test('joined digits count as their dice, and as tens and units', () => {
    const table = { key: 28, rules: { joinDigits: true } }
    const texts = ['31-5+2', '32-5+1', '25+3', '31-3', '56/02']
    expect(verdictsOf(table, texts)).toEqual(['scored', 'repeat', 'scored', 'wrong', 'wrong'])
    expect(entryOf(table, '25+3').path).toEqual([6, 7, 4])
  })
})

describe('points', () => {
  const [a, b, wrong] = ['5x4+8', '8x3+4', '5+4+8=28']

  test('2 each, -4 for a wrong one, 10 for most, and nothing cancels', () => {
    const result = play(key28, [a, b, wrong], [a], [wrong])
    expect(scoresIn(result)).toEqual([10, 2, -4])
    expect(result.players.map(({ bonus }) => bonus)).toEqual([10, 0, 0])
    expect(result.provisional).toBe(false)
  })

  test('a tie for most, and no correct solution', () => {
    expect(scoresIn(play(key28, [a], [b, b], []))).toEqual([12, 12, 0])
    expect(scoresIn(play({ key: 28, rules: { mostWhenTied: false } }, [a], [b]))).toEqual([2, 2])
    expect(scoresIn(play(key28, [], [wrong]))).toEqual([0, -4])
  })

  test('the same wrong text costs once', () => {
    expect(verdictsOf(key28, [wrong, '5 + 4 + 8 = 28', '4+5+8=28'])).toEqual(['wrong', 'repeat', 'wrong'])
  })

  test('house tallies', () => {
    const rules = { correctPoints: 3, wrongPoints: -1, mostPoints: 5 }
    expect(scoresIn(play({ key: 28, rules }, [a, wrong]))).toEqual([7])
    expect(scoresIn(play({ key: 28, rules: foggle.presets.classroom }, [wrong]))).toEqual([0])
  })

  test('sharedCancel strikes an approach from every sheet, and from the count for most', () => {
    const result = play(
      { key: 28, rules: { sharedCancel: true } },
      [a, '8+4x5'],
      ['8+5x4', b],
      [{ text: b, unsure: true }],
    )
    expect(verdictsIn(result)).toEqual([['shared', 'repeat'], ['shared', 'scored'], ['unsure']])
    expect(result.players[0].entries[0]).toMatchObject({ sharedWith: [102], reason: 'Also found by East' })
    expect(scoresIn(result)).toEqual([0, 12, 0])
  })
})

describe('against padding', () => {
  test('countBy digits', () => {
    const texts = ['2x6x0', '0/(2+6)', '2x7x0']
    expect(verdictsOf({ game: 'zero' }, texts)).toEqual(['scored', 'scored', 'scored'])
    expect(verdictsOf({ game: 'zero', rules: { countBy: 'digits' } }, texts)).toEqual([
      'scored',
      'repeat',
      'scored',
    ])
  })

  test('countBy digits counts each target apart, and one snail', () => {
    const rules = { countBy: 'digits', allKeys: true }
    const result = play(
      { game: 'own-key', rules },
      { key: 28, entries: ['5x4+8', '5+4+8'] },
      { key: 17, entries: [] },
    )
    expect(verdictsIn(result)[0]).toEqual(['scored', 'scored'])
    const snails = ['8-5/3x4+5-8+7+0-6/2+6+3+1+2-9', '8-8+5-5+3-3+6-6+2-2+(9+7+1)x0+4']
    expect(verdictsOf({ game: 'snail' }, snails)).toEqual(['scored', 'scored'])
    expect(verdictsOf({ game: 'snail', rules }, snails)).toEqual(['scored', 'repeat'])
  })

  test('zeroFactor', () => {
    const texts = ['2x6x0', '0/(2+6)', '(2-2)x4', '4-4+2-2']
    expect(verdictsOf({ game: 'zero', rules: { zeroFactor: false } }, texts)).toEqual([
      'idle',
      'idle',
      'idle',
      'scored',
    ])
    expect(verdictsOf({ key: 8, rules: { zeroFactor: false } }, ['2+6+0', '2+6+0x7'])).toEqual([
      'scored',
      'idle',
    ])
  })

  test('a line serves once, and an earlier solution moves over to make room', () => {
    // 5, 4 and 8 lie in row 1 and in column 4; 8, 3 and 4 only in row 1.
    const table = { key: 28, rules: { reuseLines: false } }
    const entries = entriesOf(table, ['5x4+8', '8x3+4', '8+4x5', '8x5-3x4', '(3+1)x(5+2)'])
    expect(entries.map(({ verdict }) => verdict)).toEqual(['scored', 'scored', 'repeat', 'idle', 'scored'])
    expect(entries[0].path).toEqual([7, 3, 11])
    expect(entries[3].reason).toContain('already used by 8x3+4')
    expect(verdictsIn(play(table, ['8x3+4'], ['8x5-3x4']))).toEqual([['scored'], ['scored']])
  })
})
