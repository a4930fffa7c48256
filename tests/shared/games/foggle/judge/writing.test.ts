import { describe, expect, test } from 'vitest'
import { bracketings } from '../../../../../src/shared/games/foggle/judge/brackets.ts'
import { parseCalculation } from '../../../../../src/shared/games/foggle/syntax/parse.ts'
import { entriesOf, entryOf, key28, verdictsOf } from '../table.ts'

describe('the approach decides', () => {
  test.each([
    '28 = (1+3)*(2+5)',
    '(3+1)(5+2)',
    '[5+2]·[3+1]',
    '{3+1} X (5+2).',
    '（３＋１）×（５＋２）＝２８',
    '3+1=4, 5+2=7, 4×7=28',
    '5+2=7; 3+1=4; 28=7x4',
    '3+1, 5+2, 4x7',
    '3+1=4x(5+2)=28',
    '5+2=7, 3+1=4x7=28',
    '3+1x(5+2)=28',
    '(3+1)x(5+2)=4x7=28',
    '28=4x7=(3+1)x(5+2)',
    '28=(3+1)x(5+2)=28',
    '(-3-1)x(-5-2)',
    '-(3+1)x-(5+2)',
  ])('%s is (3+1)x(5+2)', (text) => {
    const [first, second] = entriesOf(key28, ['(3+1)x(5+2)=28', text])
    expect(second).toMatchObject({ verdict: 'repeat', points: 0, repeatOf: first.id, subject: first.subject })
    expect(second.reason).toContain('(3+1)x(5+2)=28')
  })

  test.each(['5x4=20+8=28', '5x4=20+8', '8+(4)5', '8+5(4)', '5x4+8=20+8=28', '4x5=20, 8+20=28'])(
    '%s is 5x4+8',
    (text) => {
      expect(verdictsOf(key28, ['5x4+8', text])).toEqual(['scored', 'repeat'])
    },
  )

  test.each([...'-‐‑–—−'].flatMap((minus) => [...'/:÷'].map((divide) => `5${minus}3${minus}8${divide}4`)))(
    '%s is understood',
    (text) => expect(verdictsOf({ game: 'zero' }, ['5-3-8/4', text])).toEqual(['scored', 'repeat']),
  )

  test('formulas that differ as functions differ, whatever their dice cancel to', () => {
    const table = { key: 14, board: '9522/0000/0000/0000' }
    const texts = ['9+5+2-2', '(9+5)x2/2', '2-2+5+9', '9+5x2/2', '9+5-(2-2)', '(9+5)/(2/2)']
    expect(verdictsOf(table, texts)).toEqual(['scored', 'scored', 'repeat', 'scored', 'repeat', 'repeat'])
  })

  test('for 0, a formula and its negative are the same', () => {
    expect(verdictsOf({ game: 'zero' }, ['8+1-9', '9-8-1'])).toEqual(['scored', 'repeat'])
    expect(verdictsOf({ key: 0 }, ['8+1-9', '9-8-1'])).toEqual(['scored', 'repeat'])
  })

  test('a snail is the same after swapping equal digits and reordering', () => {
    const texts = ['8-8+5-5+3-3+6-6+2-2+9-7+1+0+4', '4+0+1-7+9+(2-2)-(6-6)+(3+5+8)-(8+5+3)']
    expect(verdictsOf({ game: 'snail', board: '8534/3125/6798/2607' }, texts)).toEqual(['scored', 'repeat'])
  })
})

describe('steps', () => {
  const sixths = { key: 24, board: '4761/0000/0000/0000' }

  test.each([
    [sixths, '4/(7/6-1)', '7/6-1=1/6, 4/(1/6)=24'],
    [sixths, '4/(7/6-1)', '7/6=7/6-1=1/6; 4:1/6=24'],
    [sixths, '4/(7/6-1)', '1/6=7/6-1, 24=4/(1/6)'],
    [{ key: 10 }, '5/2x(3+1)', '5/2=2.5, 3+1=4, 2.5x4=10'],
    [{ key: 16 }, '8-(3-5)x4', '3-5=-2, -2x4=-8, 8-(-8)=16'],
    [{ key: 16 }, '(3+1)x4', '3+1=4, 4x4=16'],
  ])('results may be fractions, negative or equal to a die: %j %s', (table, plain, stepped) => {
    const board = table.board ?? '8534/3125/3140/2607'
    expect(verdictsOf({ ...table, board }, [stepped, plain])).toEqual(['scored', 'repeat'])
  })

  test.each([
    ['(3+1)x(5+2)=27', '(3+1)×(5+2) is 28, not 27'],
    ['5x4+8=-28', '5×4+8 is 28, not -28'],
    ['5x4=21+7=28', '5×4 is 20, not 21'],
    ['3+1=5, 5+2=7, 5x7=28', '3+1 is 4, not 5'],
    ['(3+1)x(5+2)=4x8=28', '(3+1)×(5+2) is 28, not 4×8'],
    ['3+1=4, 5x3+8+5', 'The step 3+1 is never used'],
    ['2+5=7, 7+7+7+7=28', 'It uses 5 dice'],
    ['5x4+8=28x1=28', '5, 4, 8 and 1 are not in one line'],
    ['5x4+7', '5×4+7 is 27, but the target is 28'],
    ['7+6/0+2', 'divides by 0'],
    ['7x2x2+6/(6/0)', 'divides by 0'],
  ])('%s is wrong', (text, reason) => {
    expect(entryOf(key28, text)).toMatchObject({
      verdict: 'wrong',
      points: -4,
      reason: expect.stringContaining(reason),
    })
  })
})

describe('steps that can be put together in two ways', () => {
  const table = { key: 14 }
  const [either, plain, other] = ['3-1=2, 5+2=7, 2x7=14', '5+2=7, 3-1=2, 7x2=14', '2x(5+3-1)']

  test.each([
    [plain, either],
    [either, plain],
    [other, either],
    [either, other],
    [either, either],
  ])('%s, then %s is a repeat', (...texts) => expect(verdictsOf(table, texts)).toEqual(['scored', 'repeat']))

  test('count as one of the two, and leave the other to be found', () => {
    const entries = entriesOf(table, [either, plain, other])
    expect(entries.map(({ verdict }) => verdict)).toEqual(['scored', 'repeat', 'scored'])
    expect(entries[0].reason).toContain('(3-1)×(5+2) is 14')
    expect(verdictsOf(table, [plain, other, either])).toEqual(['scored', 'scored', 'repeat'])
  })

  test('but a sum that works by precedence is not also read from left to right', () => {
    expect(verdictsOf({ key: 8 }, ['(5+3)x1', '5+3x1'])).toEqual(['scored', 'scored'])
  })
})

describe('order', () => {
  const verdicts = (order) =>
    ['8+5x4=28', '8+6x2=28'].map((text) => entryOf({ key: 28, rules: { order } }, text).verdict)

  test('either will do unless one is chosen', () => {
    expect(verdicts('either')).toEqual(['scored', 'scored'])
    expect(verdicts('precedence')).toEqual(['scored', 'wrong'])
    expect(verdicts('left-to-right')).toEqual(['wrong', 'scored'])
  })

  test('the reason says when left to right was needed', () => {
    expect(entryOf(key28, '8+6x2').reason).toContain('left to right')
    expect(entryOf(key28, '8+5x4').reason).not.toContain('left to right')
  })

  test('left to right holds inside each bracket', () => {
    expect(entryOf({ key: 3 }, '5-(3+1/2)=3').verdict).toBe('scored')
  })

  test('precedence chooses among several targets', () => {
    const judged = (text) => entryOf({ game: 'longest-row', start: 12 }, text)
    expect(judged('3+5x2')).toMatchObject({ verdict: 'scored', working: ['5 × 2 = 10', '3 + 10 = 13'] })
    expect(judged('3+5x2=16').verdict).toBe('idle')
  })
})

describe('left-out brackets', () => {
  test.each([
    [key28, '3+1x5+2=28', '(3+1)×(5+2)=28'],
    [{ key: 1, rules: { from: 'anywhere' } }, '9+8/7+6+5-1=1', expect.stringContaining('(9+8)')],
    [key28, '3+1x5+2', '(3+1)×(5+2)'],
    [{ game: 'zero' }, '9-8+1', '9-(8+1)'],
    [{ key: 28, rules: { order: 'precedence' } }, '8+6x2=28', '(8+6)×2=28'],
    [{ key: 28, rules: { order: 'left-to-right' } }, '8+5x4=28', '8+(5×4)=28'],
    [key28, '5+2=7, 7x3+1=28', '5+2=7, 7×(3+1)=28'],
    [
      { game: 'snail', rules: { order: 'precedence' } },
      '8-5/3x4+5-8+7+0-6/2+6+3+1+2-9=4',
      expect.stringMatching(/\(.*=4$/),
    ],
  ])('are shown: %j %s', (table, text, bracketed) => {
    const entry = entryOf(table, text)
    expect(entry).toMatchObject({ verdict: 'wrong', bracketed })
    expect(entryOf(table, entry.bracketed).verdict).toBe('scored')
  })

  test('every bracketing of up to six numbers is tried', () => {
    const count = (text) => 1 + [...bracketings(parseCalculation(text).calculations[0])].length
    // The little Schröder numbers.
    expect(['1-2-3', '1-2-3-4', '1-2-3-4-5', '1-2-3-4-5-6'].map(count)).toEqual([3, 11, 45, 197])
  })

  test.each(['3+1+5+2=28', '3+1x6+1=28', '3+(1x5)+2=28'])('cannot save %s', (text) => {
    expect(entryOf(key28, text)).not.toHaveProperty('bracketed')
  })
})

test.each([
  ['', 'nothing is written'],
  ['twenty-six', '“twenty” is neither'],
  ['5²+3', '“²” is neither'],
  ['3+1+4!', '“!” is neither'],
  ['5x4+8=28 ✗', '“✗” is neither'],
  ['√9+5x5', '“√” is neither'],
  ['(3+1x7', 'bracket “(” has no partner'],
  ['3+1)x7', 'bracket “)” has no partner'],
  ['3++1', 'missing beside “+”'],
  ['5x4+=28', 'missing beside “+”'],
  ['5 4+8', 'missing in “5 4”'],
  ['28=3+1 5+2', 'missing in “1 5”'],
  ['28', '“28” stands alone'],
  ['28=28', '“28=28” stands alone'],
  ['1,5x4+8', '“1” stands alone'],
  ['1+'.repeat(250) + '1', 'longer than 500'],
])('what cannot be read is unsure, never a penalty, and says why (%#)', (text, why) => {
  expect(entryOf(key28, text)).toMatchObject({
    verdict: 'unsure',
    points: 0,
    reason: expect.stringContaining(why),
  })
})
