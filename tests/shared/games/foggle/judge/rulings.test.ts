import { describe, expect, test } from 'vitest'
import { isLegalSolution } from '../../../../../src/shared/games/foggle/judge/round.ts'
import { entriesOf, entryOf, key28, play, roundOf, ruling, verdictsIn, verdictsOf } from '../table.ts'

describe('readings', () => {
  test('an unsure one scores nothing and makes nothing a repeat', () => {
    const result = play(key28, [{ text: '5x4+8', unsure: true }, '5x4+8'])
    expect(verdictsIn(result)).toEqual([['unsure', 'scored']])
    expect(result.provisional).toBe(true)
  })

  test("a machine's reading can score, but never costs", () => {
    const read = (text) => ({ text, machineRead: true })
    const entries = entriesOf(key28, [read('5x4+8'), read('3+1x5+2=28'), '3+1x5+2=28', read('3+1x5+2=28')])
    expect(entries.map(({ verdict }) => verdict)).toEqual(['scored', 'unsure', 'wrong', 'unsure'])
    expect(entries[1]).toMatchObject({ points: 0, bracketed: '(3+1)×(5+2)=28', subject: entries[2].subject })
    expect(entries[1].reason).toContain('3+1×5+2 is 10, not 28')
  })

  test('a legal solution for any seat', () => {
    const legal = (text, ...round) => {
      const { setup, rules, players } = roundOf(...round)
      return isLegalSolution(text, setup, rules, players)
    }
    const seats = [28, 17].map((key) => ({ key, entries: [] }))
    const texts = ['5x4+8=28', '5+4+8', '5+4+7', '3x9+1', '3+1x5+2=28', '5x']
    expect(texts.filter((text) => legal(text, { game: 'own-key' }, ...seats))).toEqual(texts.slice(0, 2))
    expect(['8+1-7=2', '8+1-7'].map((text) => legal(text, { game: 'zero' }))).toEqual([true, false])
  })
})

describe('rulings', () => {
  test('allowing a wrong entry covers everyone who wrote it, once each', () => {
    const before = entryOf(key28, '3x9+1=28')
    const result = play(ruling(key28, 'allow', before), ['3x9+1=28', '3*9+1=28'], ['3 × 9 + 1 = 28'])
    expect(verdictsIn(result)).toEqual([['scored', 'repeat'], ['scored']])
    expect(result.players[1].entries[0]).toMatchObject({ ruled: 'allow', points: 2, subject: before.subject })
  })

  test('but not a player with another target', () => {
    const players = [28, 30, 28].map((key) => ({ key, entries: ['3x9+1'] }))
    const [before] = play({ game: 'own-key' }, ...players).players[0].entries
    const result = play(ruling({ game: 'own-key' }, 'allow', before), ...players)
    expect(verdictsIn(result)).toEqual([['scored'], ['wrong'], ['scored']])
  })

  test('accepted brackets make it the bracketed solution', () => {
    const before = entryOf(key28, '3+1x5+2=28')
    const [first, second] = entriesOf(ruling(key28, 'allow', before), ['3+1x5+2=28', '(2+5)(1+3)'])
    expect(first).toMatchObject({ verdict: 'scored', ruled: 'allow', subject: before.subject })
    expect(first.working.at(-1)).toBe('4 × 7 = 28')
    expect(second).toMatchObject({ verdict: 'repeat', repeatOf: first.id })
  })

  test('accepted brackets hold for everyone who left out the same ones', () => {
    const others = ['3+1x5+2', '28=5+2x3+1', '3+1x5+2=28']
    const table = ruling(key28, 'allow', entryOf(key28, '3+1x5+2=28'))
    const result = play(table, ...others.map((text) => [text, '8x5-3+1=28']))
    expect(verdictsIn(result)).toEqual(Array(3).fill(['scored', 'wrong']))
    expect(verdictsOf(key28, others)).toEqual(['wrong', 'wrong', 'wrong'])
  })

  test('an allowed entry in Zero counts by its true value, so it takes nothing from one as close', () => {
    const zero = { game: 'zero' }
    for (const text of ['8-6-1=1', '8-6-1', '8-6-1=0', 'eight less six less one']) {
      const result = play(ruling(zero, 'allow', entryOf(zero, text)), [text], ['9-7-1=1'])
      expect(verdictsIn(result), text).toEqual([['scored'], ['scored']])
    }
  })

  test('refusing covers every way of writing the approach, and costs once', () => {
    const before = entryOf(key28, '5x4+8')
    const result = play(
      ruling(key28, 'refuse', before),
      ['8+4x5=28', '5x4+8', '8x3+4'],
      [{ text: '5x4+8', machineRead: true }],
    )
    expect(verdictsIn(result)).toEqual([['wrong', 'repeat', 'scored'], ['unsure']])
    expect(result.players[0].entries[0]).toMatchObject({
      ruled: 'refuse',
      points: -4,
      subject: before.subject,
    })
  })

  test.each([
    [{ game: 'zero' }, ['8+1-9', '8+1-7=2']],
    [{ game: 'zero', rules: { zeroFactor: false } }, ['8+1-9', '2x6x0']],
    [{ game: 'longest-row', start: 7 }, ['5+2+1', '5+3+2']],
    [{ key: 28, rules: { reuseLines: false } }, ['8x3+4', '8x5-3x4']],
  ])('an idle entry can be allowed: %j', (table, texts) => {
    const [, before] = entriesOf(table, texts)
    expect(before.verdict).toBe('idle')
    const [first, second] = entriesOf(ruling(table, 'allow', before), texts)
    expect(first.verdict).toBe('scored')
    expect(second).toMatchObject({ verdict: 'scored', ruled: 'allow', subject: before.subject })
  })

  test('a ruling mends or breaks a row', () => {
    const row = { game: 'longest-row', start: 7 }
    const mended = ruling(row, 'allow', entryOf(row, '4+4=8'))
    expect(verdictsOf(mended, ['4+4=8', '3+1+5', '5+2+1'])).toEqual(['scored', 'scored', 'repeat'])
    const broken = ruling(row, 'refuse', entryOf(row, '5+2+1'))
    expect(verdictsOf(broken, ['5+2+1', '3+1+5'])).toEqual(['wrong', 'idle'])
  })

  test('the game master decides what cannot be read, but a ruling confirms no reading', () => {
    const text = 'five fours and eight'
    const verdict = (decision, entry) => entryOf(ruling(key28, decision, entryOf(key28, text)), entry).verdict
    expect([verdict('allow', text), verdict('refuse', text)]).toEqual(['scored', 'wrong'])
    expect(verdict('allow', { text, unsure: true })).toBe('unsure')
  })

  test('a ruling that changes nothing is not shown', () => {
    const entries = entriesOf(key28, ['5x4+8', '5+4+8'])
    const table = ruling(ruling(key28, 'allow', entries[0]), 'refuse', entries[1])
    expect(entriesOf(table, ['5x4+8', '5+4+8'])).toEqual(entries)
  })
})

describe('a ruling outlives a corrected target', () => {
  const after = (before, change, text) =>
    entryOf({ ...ruling(before, 'allow', entryOf(before, text)), ...change }, text)

  test.each([
    [{ key: 82 }, key28, '3x9+1=28'],
    [{ key: 82 }, key28, '3+1x5+2=28'],
    [{ key: 82 }, key28, 'five fours and eight'],
    [{ game: 'longest-row', start: 2 }, { start: 7 }, '3+1x2=8 by the rule'],
    [{ game: 'longest-row', start: 7, rules: { order: 'precedence' } }, { start: 11 }, '5+1x2=12'],
  ])('%j to %j: %s', (before, change, text) => {
    const { subject } = entryOf(before, text)
    expect(after(before, change, text)).toMatchObject({ verdict: 'scored', ruled: 'allow', subject })
  })

  test('but accepted brackets do not excuse a miss, which can then be allowed in its turn', () => {
    const entry = after(key28, { key: 29 }, '3+1x5+2=28')
    expect(entry.verdict).toBe('wrong')
    expect(entry.reason).toMatch(/accepts the left-out brackets.*is 28, but the target is 29/)
    const both = ruling(ruling(key28, 'allow', entryOf(key28, entry.text)), 'allow', entry)
    expect(entryOf({ ...both, key: 29 }, entry.text).verdict).toBe('scored')
  })

  test("one player's own key", () => {
    const table = { game: 'own-key' }
    const players = (key) => [
      { key, entries: ['3x9+1'] },
      { key: 17, entries: ['5+4+8'] },
    ]
    const [before] = play(table, ...players(82)).players[0].entries
    expect(verdictsIn(play(ruling(table, 'allow', before), ...players(28)))).toEqual([['scored'], ['scored']])
  })
})

test.each([
  ['3+1x5+2=28', '3+1×5+2=28 for 28', 'allow', 'scored'],
  ['3x9+1=28', '3×9+1=28 for 28', 'allow', 'scored'],
  ['3x9+1=28  ✓', '3x9+1=28 ✓ for 28', 'allow', 'scored'],
  ['5x4+8=28 ✓', '5x4+8=28 ✓ for 28', 'refuse', 'wrong'],
  ['8+4x5', '(+8+[*4*5])=28', 'refuse', 'wrong'],
])('a subject stored in format 1 still covers %s', (text, subject, ruled, verdict) => {
  expect(entryOf({ key: 28, rulings: { [subject]: ruled } }, text)).toMatchObject({ verdict, ruled, subject })
})
