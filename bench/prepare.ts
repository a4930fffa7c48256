import assert from 'node:assert/strict'
import type { WordBoard } from '../src/shared/games/boggle/prepare/word-board.ts'
import type { LevelGrid } from '../src/shared/games/foggle/prepare/level-grid.ts'
import type { Client } from '../tests/support/client.ts'
import { timeMeanwhile } from './meanwhile.ts'
import { newFolder, serving, showTime, type Row } from './measure.ts'

/** Too many for any board, so that the search runs to its end. */
const text = `because friend school people animal water house garden little night
  light right could would should there their where every after`

/** The slowest of the wishes counts, and the first pays for starting the thread. */
const preparingRow = <Wish>(
  work: string,
  wishes: Wish[],
  prepare: (call: Client, wish: Wish) => Promise<void>,
): Row => ({
  work,
  target: 'Under 2 s; meanwhile no request waits 100 ms',
  measure: () =>
    serving(newFolder(), async (call) => {
      let [longest, wait] = [0, 0]
      for (const wish of wishes) {
        const { time, slowest } = await timeMeanwhile(call, () => prepare(call, wish))
        ;[longest, wait] = [Math.max(longest, time), Math.max(wait, slowest)]
      }
      return {
        text: `${showTime(longest)}; slowest request ${showTime(wait)}`,
        holds: longest < 2000 && wait < 100,
      }
    }),
})

export const prepareBoard = preparingRow(
  'Preparing a board from 20 words: the slowest of the three sizes',
  ['boggle', 'big', 'super-big'],
  async (call, edition) => {
    const { placed } = await call<WordBoard>('POST', '/worksheets/board', {
      text,
      edition,
      dictionary: 'en-us',
      options: {},
    })
    assert.ok(placed.length >= 8)
  },
)

export const prepareGrid = preparingRow(
  'Preparing a grid with 10 solutions: the slowest of four games',
  ['key-number', 'zero', 'longest-row', 'snail'],
  async (call, game) => {
    const { solutions } = await call<LevelGrid>('POST', '/worksheets/grid', {
      game,
      solutions: 10,
      options: {},
    })
    assert.ok(solutions >= 10)
  },
)
