import { exampleGrid } from '../src/shared/foggle/describe.ts'
import { solveFoggle } from '../src/shared/foggle/solve.ts'
import { resolveRules } from '../src/shared/rules.ts'

/** Every solution for one key on a whole grid. The solver keeps nothing, so a first call is from cold. */
export function measureFoggle(): { milliseconds: number } {
  const rules = resolveRules('key-number')
  const started = performance.now()
  const { solutions, complete } = solveFoggle({ game: 'key-number', grid: exampleGrid, key: 28 }, rules)
  const milliseconds = performance.now() - started
  if (!complete || solutions.length === 0) throw new Error('The grid was not solved')
  return { milliseconds }
}
