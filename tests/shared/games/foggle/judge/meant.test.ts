import fc from 'fast-check'
import { expect, test } from 'vitest'
import { solveFoggle } from '../../../../../src/shared/games/foggle/search/solve.ts'
import { judgeRound } from '../../../../../src/shared/games/judge.ts'
import { needsMeaning } from '../../../../../src/shared/verdicts/verdict.ts'
import { entryOf, play, roundOf, ruling, verdictsIn, verdictsOf } from '../table.ts'

const row = { game: 'longest-row', start: 7 }

test('an allowed unreadable sum makes the result that it states', () => {
  const list = ['(2x5)-3+1=8', '3x(2+1=9', '5+4+(8-7)=10']
  expect(verdictsOf(row, list)).toEqual(['scored', 'unsure', 'idle'])
  const allowed = ruling(row, 'allow', entryOf(row, list[1]))
  expect(verdictsOf(allowed, [...list, '(2/2)+4+4=9'])).toEqual(['scored', 'scored', 'scored', 'repeat'])
})

test('what it was meant to be counts only while it is allowed', () => {
  const entry = { text: '5+2+?', meant: '5+2+1=8' }
  const judged = (table) => judgeRound(roundOf(table, [entry])).players[0].entries[0]
  const allowed = ruling(row, 'allow', judged(row))
  expect([row, allowed, ruling(row, 'refuse', judged(row))].map((table) => judged(table).verdict)).toEqual([
    'unsure',
    'scored',
    'wrong',
  ])
  expect([row, allowed].map((table) => needsMeaning(judged(table)))).toEqual([true, true])
  expect(entryOf(allowed, entry).reason).toBe('Allowed by the game master. It was meant as 5+2+1=8')
})

test.each([
  row,
  { key: 28 },
  { key: 28, rules: { sharedCancel: true, reuseLines: false } },
  { game: 'zero' },
])('an allowed sum fares as what it was meant to be: %j', (table) => {
  const { setup, rules } = roundOf(table)
  const solutions = Map.groupBy(solveFoggle(setup, rules).solutions, ({ value }) => value)
  const pool = [...solutions.values()]
    .slice(0, 4)
    .flatMap((same) => same.slice(0, 4).map(({ text, value }) => `${text}=${value}`))
  const list = fc.array(fc.record({ sum: fc.constantFrom(...pool), isSmudged: fc.boolean() }), {
    maxLength: 6,
  })
  fc.assert(
    fc.property(list, list, (...lists) => {
      const smudged = lists.map((own) =>
        own.map(({ sum, isSmudged }, at) => (isSmudged ? { text: `?${at}?${sum.length}`, meant: sum } : sum)),
      )
      const unreadable = play(table, ...smudged).players.flatMap(({ entries }) =>
        entries.filter(({ verdict }) => verdict === 'unsure'),
      )
      expect(verdictsIn(play(ruling(table, 'allow', ...unreadable), ...smudged))).toEqual(
        verdictsIn(play(table, ...lists.map((own) => own.map(({ sum }) => sum)))),
      )
    }),
    { seed: 1, numRuns: 60 },
  )
})
