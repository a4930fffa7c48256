import { createCanvas, GlobalFonts } from '@napi-rs/canvas'
import { builtInFile } from '../../../../src/main/dictionary/built-in.ts'
import { toCanvas, toImage, turn } from '../../../../src/main/reader/image/canvas.ts'
import { decodeImage } from '../../../../src/main/reader/image/decode.ts'
import { readSheet } from '../../../../src/main/reader/layout/read-sheet.ts'
import { resourcePath } from '../../../../src/main/resources.ts'
import { parseBoard } from '../../../../src/shared/games/boggle/board.ts'
import { parseGrid } from '../../../../src/shared/games/foggle/dice/grid.ts'
import { resolveRules } from '../../../../src/shared/rules.ts'
import { photograph } from '../../../support/sheets-camera.ts'
import { makePen } from '../../../support/sheets-pen.ts'
import { drawSheet } from '../../../support/sheets.ts'

export const wordTask = {
  kind: 'words',
  board: parseBoard('SPAR/TINE/QOLD/EMUG').board,
  dictionaryFile: builtInFile('en-us'),
  extraWords: [],
}

export const sumTask = {
  kind: 'sums',
  setup: { game: 'key-number', grid: parseGrid('8534/3125/6498/2607'), key: 28 },
  rules: resolveRules('key-number'),
  seats: [{ id: 1, name: 'Ann' }],
}

export const words = 'spin pane line told mold tile pile lend sand rain spare paint'.split(' ')

export const decode = async (jpeg) => (await decodeImage(jpeg, 2400)).image
export const turned = (image, quarterTurns) => toImage(turn(toCanvas(image), quarterTurns))
export const textsOf = (entries) => entries.map(({ text }) => text)
export const centreOf = ([x, y, width, height]) => ({ x: x + width / 2, y: y + height / 2 })

export const read = (image, options = {}) =>
  readSheet(image, { task: wordTask, names: [], reader: 'model', ...options })

export async function sheetOf(plan) {
  const { jpeg, ...places } = await drawSheet(plan)
  return { image: await decode(jpeg), ...places }
}

/** A plain page that `write` fills in as it likes, with a pen and the canvas's context. */
export function pageOf(write, { style = 'print', size = 46, ...shot } = {}) {
  const page = createCanvas(1130, 1520)
  const context = page.getContext('2d')
  context.fillStyle = '#faf7ee'
  context.fillRect(0, 0, page.width, page.height)
  write(makePen(context, style, size, 1), context)
  return decode(photograph(page, shot).jpeg)
}

GlobalFonts.registerFromPath(resourcePath('fonts', 'NotoSans-Regular.ttf'), 'typeset')

export function typeset(context, lines: string[], top: number, size: number): void {
  context.font = `${size}px typeset`
  context.fillStyle = '#111'
  lines.forEach((line, at) => context.fillText(line, 90, top + 1.6 * size * at))
}

/** For each entry, the index of every written box whose centre it covers. */
export const covered = (entries, boxes) =>
  entries.map(({ box: [left, top, width, height] }) =>
    boxes
      .map(centreOf)
      .flatMap(({ x, y }, index) =>
        x > left && x < left + width && y > top && y < top + height ? index : [],
      ),
  )

/** What `covered` gives when each entry has its own box, in order. */
export const oneEach = (boxes) => boxes.map((_, index) => [index])
