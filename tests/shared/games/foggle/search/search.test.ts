import { describe, expect, test } from 'vitest'
import { judgeFoggle } from '../../../../../src/shared/games/foggle/judge/round.ts'
import { missedSolutions } from '../../../../../src/shared/games/foggle/search/missed.ts'
import { reachIn } from '../../../../../src/shared/games/foggle/search/reach.ts'
import { surveyTable } from '../../../../../src/shared/games/foggle/search/survey.ts'
import { findForTable } from '../../../../../src/shared/games/foggle/search/table.ts'
import { solveFoggle } from '../../../../../src/shared/games/foggle/search/solve.ts'
import { entryOf, key28, roundOf, ruling, verdictsOf } from '../table.ts'
import { useCountedClock } from '../../../chance.ts'

useCountedClock(0.2)

const [unhurried, tooLate] = [{ deadline: Infinity }, { deadline: 0 }]
const anywhere = { from: 'anywhere' }

function solve(table, seat = {}, options = unhurried) {
  const { setup, rules } = roundOf(table)
  return solveFoggle(setup, rules, seat, options)
}

function reach(table, seats = [], options = unhurried) {
  const { setup, rules } = roundOf(table)
  return reachIn({ setup, rules, seats }, findForTable({ setup, rules, seats }, options.deadline))
}

describe('solving', () => {
  test('the simplest come first, and lines are searched whatever the deadline', () => {
    const { solutions, complete } = solve(key28, {}, tooLate)
    expect(complete).toBe(true)
    expect(solutions.slice(0, 2).map(({ text }) => text)).toEqual(['8×3+4', '5×4+8'])
    expect(solutions.map(({ subject }) => subject)).toContain(entryOf(key28, '(3+1)(5+2)').subject)
  })

  test('a number that counts once is listed once, unless the alternatives are asked for', () => {
    const values = (options) =>
      solve({ game: 'lure' }, { side: 'right' }, options).solutions.map(({ value }) => value)
    expect(values({}).sort()).toEqual([1, 2, 4, 9])
    expect(values({ alternatives: true }).filter((value) => value === 1).length).toBeGreaterThan(1)
  })

  test.each([
    { game: 'snail' },
    { game: 'snail', board: '0000/0100/0300/1110', rules: { zeroFactor: false } },
    { key: 90210, rules: anywhere },
    { key: 99991, rules: anywhere },
    { key: 25121987, rules: anywhere },
    { key: 100, board: '1'.repeat(16), rules: anywhere },
  ])('a long search finds solutions that score: %j', (table) => {
    const { solutions, complete } = solve(table)
    expect(complete).toBe(false)
    expect(
      new Set(
        verdictsOf(
          table,
          solutions.map(({ text }) => text),
        ),
      ),
    ).toEqual(new Set(['scored']))
  })

  test('a side is solved whoever finished first', () => {
    expect(solve({ game: 'lure', firstToFinish: 102 }, { id: 101, side: 'right' }).solutions).toHaveLength(4)
  })

  test('counting by digits, one snail is all there is', () => {
    expect(solve({ game: 'snail', rules: { countBy: 'digits' } })).toMatchObject({
      solutions: [{ value: 4 }],
      complete: true,
    })
  })
})

describe('before the timer starts', () => {
  test('a key is reachable or not', () => {
    const count = solve(key28).solutions.length
    expect(reach(key28)).toEqual({
      status: 'reachable',
      targets: [{ target: 28, status: 'reachable', count, complete: true }],
    })
    expect(reach({ key: 90210 }).status).toBe('unreachable')
  })

  test('four dice reach 6,561, or 9,801 joined', () => {
    const status = (key, rules) => reach({ key, board: '9'.repeat(16), rules }).status
    expect([status(6561), status(9801), status(9801, { joinDigits: true })]).toEqual([
      'reachable',
      'unreachable',
      'reachable',
    ])
  })

  test('a search that finds nothing does not claim that nothing exists', () => {
    expect(reach({ game: 'snail' }, [], tooLate).status).toBe('none-found')
    expect(reach({ key: 90210, rules: anywhere }, [], tooLate).status).toBe('none-found')
    expect(reach({ key: 28, rules: { ...anywhere, dice: '4' } }, [], tooLate).status).toBe('none-found')
    expect(reach({ game: 'snail', board: '0000/0000/0500/0000' }).status).toBe('none-found')
  })

  test("each player's key and each row of a side is checked", () => {
    expect(reach({ game: 'own-key' }, [{ key: 28 }, { key: 997 }])).toMatchObject({
      status: 'unreachable',
      targets: [
        { seat: 0, target: 28, status: 'reachable' },
        { seat: 1, target: 997, status: 'unreachable', count: 0 },
      ],
    })
    expect(
      reach({ game: 'lure', rules: { bait: 'sum' } }, [{ side: 'right', rows: [[1, 1, 1, 1]] }]).targets,
    ).toMatchObject([
      { seat: 0, row: 0, target: 16, status: 'reachable' },
      { seat: 0, row: 1, target: 16, status: 'unreachable' },
    ])
  })

  test('the longest row runs to its first gap', () => {
    const ones = { game: 'longest-row', board: '1'.repeat(16) }
    expect(reach({ ...ones, start: 1 })).toMatchObject({ status: 'reachable', run: 3 })
    expect(reach({ ...ones, start: 4 })).toMatchObject({ status: 'unreachable', run: 0 })
    expect(reach({ game: 'longest-row', start: 50, rules: { direction: 'down' } }).run).toBe(50)
  })
})

describe('what nobody found', () => {
  function missed(limit, table, ...players) {
    const round = roundOf(table, ...players)
    return missedSolutions(round, judgeFoggle(round), { limit }).solutions
  }

  test('leaves out what anyone wrote in any way, and what was refused', () => {
    const all = solve(key28).solutions
    expect(missed(3, key28, ['4+3x8'], ['8+4x5=28'])).toEqual(all.slice(2, 5))
    expect(missed(1, ruling(key28, 'refuse', all[0]), [])).toEqual([all[1]])
  })

  test('leaves out used digits when counting by digits', () => {
    const table = { game: 'zero', board: '2607/'.repeat(4), rules: { countBy: 'digits', dice: '4' } }
    expect(missed(99, table, ['0/(2+6+7)'])).toHaveLength(missed(99, table, []).length - 1)
  })

  test('starts where the row broke', () => {
    const values = missed(3, { game: 'longest-row', start: 7 }, ['5+2+1', '5+3+2']).map(({ value }) => value)
    expect(values).toEqual([9, 11, 12])
  })

  test('is spread over the players', () => {
    const solutions = missed(
      4,
      { game: 'own-key' },
      { key: 28, entries: ['5x4+8'] },
      { key: 17, entries: [] },
    )
    expect(solutions.map(({ player, value }) => `${player} ${value}`)).toEqual([
      '102 17',
      '101 28',
      '102 17',
      '101 28',
    ])
  })
})

test('a survey is plain data, and says so when it keeps only the simplest solutions', () => {
  const surveyOf = (table) => structuredClone(surveyTable({ ...roundOf(table), seats: [] }))
  const { reach, findings } = surveyOf(key28)
  expect(findings).toMatchObject([{ complete: true, found: { length: reach.targets[0].count } }])

  const rich = surveyOf({ game: 'longest-row', start: 0, rules: { joinDigits: true } })
  expect(rich.findings[0].complete).toBe(false)
  expect(rich.findings[0].found.length).toBeLessThan(4500)
  expect(new Set(rich.findings[0].found.map(({ value }) => value)).size).toBe(rich.reach.run)
})
