import { expect, it } from 'vitest'
import { setBoard } from '../../../../src/main/referee/games/boggle/set-board.ts'
import { chooseGame } from '../../../../src/main/referee/games/foggle/choose-game.ts'
import { setGrid } from '../../../../src/main/referee/games/foggle/setup.ts'
import { handInPhoto } from '../../../../src/main/referee/sheets/photos.ts'
import { addMissedEntry, joinEntry } from '../../../../src/main/referee/sheets/second-look.ts'
import { viewTable } from '../../../../src/main/referee/table/table-view.ts'
import { board, openTestReferee, tournamentOn, untilRead } from '../../../support/referee.ts'
import { photograph } from '../../../support/sheets-camera.ts'
import { makePen } from '../../../support/sheets-pen.ts'
import { makeSumsPen } from '../../../support/sheets-sums.ts'
import { drawPage } from '../../../support/sheets.ts'

/** A table with one photographed sheet, on which `write` has written. */
async function withSheet(family, write) {
  const referee = openTestReferee()
  const { tableId, idOf } = tournamentOn(referee, { family })
  if (family === 'boggle') setBoard(referee, tableId, board)
  else {
    chooseGame(referee, tableId, 'zero')
    setGrid(referee, tableId, '8534/3125/6498/2607')
  }
  const { canvas } = drawPage({ entries: [] })
  write(canvas.getContext('2d'))
  await handInPhoto(referee, tableId, { name: 'a.jpg', bytes: photograph(canvas, {}).jpeg }, idOf('North'))
  await untilRead(referee, tableId)
  const view = () => viewTable(referee, tableId)
  return { referee, view, sheet: () => view().sheets[0] }
}

const words = ['planet', 'trinket', 'strike', 'told', 'seat', 'star']

const inTwoColumns = (context) => {
  const pen = makePen(context, 'capitals', 46, 1)
  words.forEach((word, at) => pen.write(word, at < 3 ? 130 : 400, 245 + 66 * (at % 3)))
}

it('does not join words of two columns', async () => {
  const { referee, sheet } = await withSheet('boggle', inTwoColumns)
  for (const { id } of sheet().entries) await expect(joinEntry(referee, id)).rejects.toThrow('nothing else')
  expect(sheet().entries.map(({ text }) => text)).toEqual(words)
})

it('adds nothing for a click on blank paper, however near to an entry', async () => {
  const { referee, sheet } = await withSheet('boggle', inTwoColumns)
  const { id, entries } = sheet()
  const [x, y, width, height] = entries.at(-1).box
  const clickAt = (u, v) => addMissedEntry(referee, id, u, v)
  expect(await clickAt(x + width + 4, y + height / 2)).toEqual([entries.at(-1).id])
  await expect(clickAt(x + width + 1.5 * height, y + height / 2)).rejects.toThrow('no writing')
  await expect(clickAt(x, y + 12 * height)).rejects.toThrow('no writing')
  expect(sheet().entries).toEqual(entries)
})

it('asks about a number that stands on its own among sums', async () => {
  const { view, sheet } = await withSheet('foggle', (context) => {
    const pen = makeSumsPen(context, { size: 32, gaps: [0.3, 0.5], seed: 1 })
    for (const [row, sum] of ['8-5-3=0', '5-3-2=0', '9-4-5=0'].entries()) pen(sum, 150, 225 + 132 * row)
    pen('6', 600, 1015)
  })
  expect(sheet().entries).toHaveLength(4)
  expect(view().questions).toContain(sheet().entries.at(-1).id)
})

it('asks about a word that runs up the margin, though it would not score', async () => {
  const { view, sheet } = await withSheet('boggle', (context) => {
    inTwoColumns(context)
    context.translate(1000, 900)
    context.rotate(-Math.PI / 2)
    makePen(context, 'capitals', 46, 2).write('window', 0, 0)
  })
  const last = sheet().entries.at(-1)
  expect([last.text, view().questions]).toEqual(['window', expect.arrayContaining([last.id])])
})
