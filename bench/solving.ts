import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { exampleGrid } from '../src/shared/games/foggle/dice/grid.ts'
import { strikeout } from '../tests/support/serve.ts'
import { median, repeat, showTime, timeOf, type Row } from './measure.ts'

const run = (...args: string[]): string =>
  execFileSync(process.execPath, [strikeout, ...args], { encoding: 'utf8' })

/** Each run is a new process, so nothing is loaded or compiled beforehand. Starting the program is timed apart. */
const solvingRow = (work: string, limit: number, args: string[], list: 'words' | 'solutions'): Row => ({
  work,
  target: `Under ${limit} ms`,
  async measure() {
    let output = ''
    const runs = await repeat(11, async () => ({
      start: await timeOf(() => run('--version')),
      whole: await timeOf(() => (output = run('solve', '--json', ...args))),
    }))
    const { [list]: found, complete = true } = JSON.parse(output) as Record<typeof list, unknown[]> & {
      complete?: boolean
    }
    assert.ok(complete && found.length > 0)
    const start = median(runs.map(({ start }) => start))
    const time = median(runs.map(({ whole }) => whole)) - start
    return {
      text: `${showTime(time)} for ${found.length} ${list}, after ${showTime(start)} to start the program`,
      holds: time < limit,
    }
  },
})

const richBoard = 'R S C L S T / D E I A E N / G N T R P O / I A E S O L / L M I D C E / S E R A T N'

export const solveWords = solvingRow(
  'Loading `en-large` and solving a 6×6 board, from cold',
  150,
  ['--board', richBoard, '--dictionary', 'en-large'],
  'words',
)

export const solveSums = solvingRow(
  'Solving a whole key-number grid, from cold',
  100,
  ['--board', exampleGrid.join(''), '--game', 'key-number', '--key', '28'],
  'solutions',
)
