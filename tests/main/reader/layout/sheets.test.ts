import { expect, test } from 'vitest'
import { openDictionary } from '../../../../src/main/dictionary/dictionary.ts'
import { spell } from '../../../../src/shared/doubts/handwriting.ts'
import { decodeImage } from '../../../../src/main/reader/image/decode.ts'
import { readSheet } from '../../../../src/main/reader/layout/read-sheet.ts'
import { parseBoard } from '../../../../src/shared/games/boggle/board.ts'
import { judgeRound } from '../../../../src/shared/games/judge.ts'
import { resolveRules } from '../../../../src/shared/rules.ts'
import { drawSheet } from '../../../support/sheets.ts'
import { sumTask, wordTask } from '../decode/frames.ts'

const words = {
  legal: ['lines', 'trend', 'slip', 'most', 'pint', 'tens', 'done', 'past', 'sail', 'rode'],
  // Each is one letter from a word of the board.
  misspelt: ['linez', 'trind', 'slipp', 'mosst', 'pasd', 'saill', 'donne', 'tenns'],
  offBoard: ['mines', 'tread', 'ship', 'must', 'tons', 'dune', 'pest', 'rail'],
}
const sums = {
  legal: ['(3+1)x(5+2)=28', '5x4+8=28', '28=8x3+4', '[6+1]*4=28', '4x9-8=28', '(8-4)x7=28'],
  false: ['(3+7)x(5+2)=28', '5x4+3=28', '5+4+8=28', '4x9-6=28', '4x9+8=28', '5x4+8=23', '8x3-4=28'],
}

function judge(task, entries) {
  const setup = task.setup ?? parseBoard(task.board.join(''))
  const round = { setup, rules: resolveRules(setup.game), players: [{ id: 1, name: 'A', entries }] }
  return judgeRound(round, task.dictionaryFile && openDictionary(task.dictionaryFile)).players[0].entries
}

/** What was written, what was read there and whether that scored. */
async function play(task, plan) {
  const { jpeg, boxes } = await drawSheet(plan)
  const { image, scale } = await decodeImage(jpeg, 2400)
  const { entries } = await readSheet(image, { task, names: [], reader: 'model' })
  const verdicts = judge(
    task,
    entries.map(({ text, sure, crossedOut }, id) => ({
      id,
      text,
      unsure: !sure || crossedOut,
      machineRead: true,
    })),
  )
  return entries.map(({ text, box: [x, y, width, height] }, i) => {
    const [u, v] = [(x + width / 2) / scale, (y + height / 2) / scale]
    const at = boxes.findIndex(([x, y, width, height]) => u > x && u < x + width && v > y && v < y + height)
    return { written: plan.entries[at], text, scored: verdicts[i].verdict === 'scored' }
  })
}

async function expectFairPoints(task, legal, traps, plan) {
  const typed = judge(
    task,
    [...legal, ...traps].map((text, id) => ({ id, text })),
  )
  expect(typed.map(({ verdict }) => verdict === 'scored')).toEqual([
    ...legal.map(() => true),
    ...traps.map(() => false),
  ])

  // Traps come first, so that a mended one could not hide as a repeat.
  const read = await play(task, { ...plan, entries: [...traps, ...legal] })
  const scored = read.filter(({ scored }) => scored)
  expect(scored.filter(({ written, text }) => !legal.includes(written) || spell(written) !== text)).toEqual(
    [],
  )
  expect(read.map(({ written }) => written)).toEqual(expect.arrayContaining(traps))
  // A reader that is sure of nothing would pass the rest.
  expect(scored.length).toBeGreaterThanOrEqual(0.6 * legal.length)
}

test.each([
  ['capitals', 'ruled'],
  ['print', 'squared'],
  ['child', 'plain'],
  ['slanted', 'ruled'],
  ['joined', 'ruled'],
])('misspelt and off-board words never score: %s on %s paper', async (style, paper) => {
  await expectFairPoints(wordTask(), words.legal, [...words.misspelt, ...words.offBoard], { style, paper })
})

test.each([
  ['sums', 'squared'],
  ['child', 'ruled'],
  ['print', 'plain'],
])('false sums never score: %s on %s paper', async (style, paper) => {
  await expectFairPoints(sumTask(), sums.legal, sums.false, { style, paper })
})
