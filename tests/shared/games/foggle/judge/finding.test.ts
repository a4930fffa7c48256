import { expect, it } from 'vitest'
import { exampleGrid } from '../../../../../src/shared/games/foggle/dice/grid.ts'
import { judgeFoggle } from '../../../../../src/shared/games/foggle/judge/round.ts'
import { resolveRules } from '../../../../../src/shared/rules.ts'

const text = '(3+1)*(5+2)'

function judge({ key = 28, options = {}, entries = [{ id: 1, text }], rulings = undefined } = {}) {
  const setup = { game: 'key-number' as const, grid: exampleGrid, key }
  const players = [{ id: 1, name: 'North', entries }]
  return judgeFoggle({ setup, rules: resolveRules('key-number', options), players, rulings }).players[0]
    .entries
}
const verdicts = (change?) => judge(change).map(({ verdict }) => verdict)

it('never lets an earlier judging of the same text decide a later one', () => {
  const [{ subject }] = judge()
  expect(verdicts({ key: 27 })).toEqual(['wrong'])
  expect(verdicts({ key: 27, entries: [{ id: 1, text, machineRead: true }] })).toEqual(['unsure'])
  expect(verdicts({ entries: [{ id: 1, text, unsure: true }] })).toEqual(['unsure'])
  expect(verdicts({ options: { dice: '3' } })).toEqual(['wrong'])
  expect(verdicts({ rulings: new Map([[subject, 'refuse']]) })).toEqual(['wrong'])
  expect(judge({ entries: [7, 8].map((id) => ({ id, text })) })).toMatchObject([
    { id: 7, verdict: 'scored' },
    { id: 8, verdict: 'repeat', repeatOf: 7 },
  ])
  expect(verdicts()).toEqual(['scored'])
})
