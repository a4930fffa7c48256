import fc from 'fast-check'
import { expect, test } from 'vitest'
import { makeLevelGrid, seatsFor } from '../../../../src/shared/games/foggle/prepare/level-grid.ts'
import { foggleWorksheet } from '../../../../src/shared/games/foggle/prepare/worksheet.ts'
import { judgeRound } from '../../../../src/shared/games/judge.ts'
import { foggleGames } from '../../../../src/shared/games/names.ts'
import { resolveRules, signChoices } from '../../../../src/shared/rules.ts'

const options = fc.record({
  signs: fc.constantFrom(...signChoices),
  order: fc.constantFrom('either', 'precedence', 'left-to-right'),
  direction: fc.constantFrom('up', 'down'),
  zeroFactor: fc.boolean(),
  reuseLines: fc.boolean(),
})

test.each(foggleGames)(
  'a grid for %s has its solutions, its key scores in full, and its example gives none away',
  (game) => {
    const solutions = fc.integer({ min: 1, max: game === 'lure' ? 2 : 8 })
    const holds = (chosen, solutions, seed) => {
      const rules = resolveRules(game, chosen)
      const { setup } = makeLevelGrid({ game, rules, solutions, seed })
      for (const seat of seatsFor(setup)) {
        const table = { setup, rules, seats: [seat] }
        const judge = (texts, deal = table) => {
          const players = [
            { ...seat, id: 1, name: 'Pupil', entries: texts.map((text, id) => ({ id, text })) },
          ]
          return judgeRound({ ...deal, players }).players[0].entries
        }
        const [{ answers }] = foggleWorksheet.keyOf(table)
        expect(answers.length).toBeGreaterThanOrEqual(solutions)
        expect(judge(answers).filter(({ verdict }) => verdict !== 'scored')).toEqual([])

        const { calculation } = foggleWorksheet.textOf(table, seat).example.text.facts
        expect(judge([...answers, calculation]).at(-1).reason.code).toMatch(
          /wrong-calculation|not-closest|outside-row/,
        )
      }
    }
    fc.assert(fc.property(options, solutions, fc.nat(), holds), {
      seed: 23,
      numRuns: game === 'longest-row' ? 2 : 4,
      endOnFailure: true,
    })
  },
)

test.each([
  ['+-', 4],
  ['+-x', 12],
  ['+-x/', 60],
])('with %s, a grid for %i solutions has hardly more', (signs, solutions) => {
  const made = makeLevelGrid({
    game: 'key-number',
    rules: resolveRules('key-number', { signs }),
    solutions,
    seed: 5,
  })
  expect(made.solutions).toBeGreaterThanOrEqual(solutions)
  expect(made.solutions).toBeLessThanOrEqual(1.2 * solutions)
})

test('more solutions than can be found are refused, with the most that were', () => {
  const order = { game: 'lure', rules: resolveRules('lure', { signs: '+-x' }), solutions: 5, seed: 1 }
  expect(() => makeLevelGrid(order)).toThrow('with 5 solutions or more. The most was 4')
})
