import { expect, it } from 'vitest'
import { setBoard } from '../../../../src/main/referee/games/boggle/set-board.ts'
import { retrace } from '../../../../src/main/referee/history/retrace.ts'
import { setSitting } from '../../../../src/main/referee/room/moves.ts'
import { settleEntries } from '../../../../src/main/referee/sheets/entries.ts'
import { chooseGame } from '../../../../src/main/referee/games/foggle/choose-game.ts'
import { setGrid } from '../../../../src/main/referee/games/foggle/setup.ts'
import { cancelReading, readAgain } from '../../../../src/main/referee/sheets/jobs.ts'
import { mergeReadings } from '../../../../src/main/referee/sheets/merge-readings.ts'
import { handInPhoto } from '../../../../src/main/referee/sheets/photos.ts'
import { viewTable } from '../../../../src/main/referee/table/table-view.ts'
import { closeTable } from '../../../../src/main/referee/table/tables.ts'
import { addMissedEntry, joinEntry, splitEntry } from '../../../../src/main/referee/sheets/second-look.ts'
import { assignSheet } from '../../../../src/main/referee/sheets/sheets.ts'
import { board, openTestReferee, retraceAt, tournamentOn, untilRead } from '../../../support/referee.ts'
import { sendShot } from '../../../support/shots.ts'
import { drawSheet } from '../../../support/sheets.ts'

const words = ['planet', 'star', 'trinket', 'told', 'seat', 'strike']

async function withSheet(plan = {}, boardText: string | null = board) {
  const referee = openTestReferee()
  const game = tournamentOn(referee)
  const { tableId } = game
  if (boardText) setBoard(referee, tableId, boardText)
  const { jpeg, boxes } = await drawSheet({ entries: words, name: 'North', ...plan })
  const handIn = (name: string, bytes: Uint8Array = jpeg) =>
    handInPhoto(referee, tableId, { name, bytes }, null)
  await handIn('sheet.jpg')
  const sheet = () => viewTable(referee, tableId).sheets[0]!
  const texts = () => sheet().entries.map(({ text }) => text)
  return { referee, ...game, boxes, handIn, sheet, texts, read: () => untilRead(referee, tableId) }
}

it('reads a sheet, finds its player by the name at the top, and refuses bad photos without harm', async () => {
  const { sheet, texts, read, handIn, idOf, referee, tableId } = await withSheet()
  await read()
  expect([sheet().playerId, texts()]).toEqual([idOf('North'), words])

  await expect(handIn('copy.jpg')).rejects.toThrow('already handed in for North, as sheet.jpg')
  await expect(handIn('broken.jpg', Buffer.from('not a photo'))).rejects.toThrow('not a JPEG')
  await handIn('blank.jpg', (await drawSheet({ entries: [] })).jpeg)
  await read()
  expect(viewTable(referee, tableId).sheets.map(({ status, message }) => [status, message])).toEqual([
    ['read', null],
    ['failed', { code: 'referee.noWriting' }],
  ])
})

it('keeps a photo that waits for the board across a restart', async () => {
  const { referee: first, tableId, sheet } = await withSheet({}, null)
  expect(sheet().status).toBe('waiting')
  await first.close()
  const referee = openTestReferee(first.dataDir)
  setBoard(referee, tableId, board)
  await untilRead(referee, tableId)
  expect(viewTable(referee, tableId).sheets[0]!.entries.map(({ text }) => text)).toEqual(words)
})

it('reads unconfirmed entries again after a die is corrected, and keeps the corrections', async () => {
  const { referee, tableId, sheet, texts, read } = await withSheet({}, board.replace('A', 'X'))
  await read()
  const [first, second] = sheet().entries
  settleEntries(referee, tableId, [
    { id: first!.id, text: 'plant' },
    { id: second!.id, text: null },
  ])
  setBoard(referee, tableId, board)
  expect(sheet().status).toBe('waiting')
  await read()
  expect(texts()).toEqual(['plant', second!.text, ...words.slice(2)])
  expect(
    sheet()
      .entries.slice(0, 2)
      .map(({ state }) => state),
  ).toEqual(['confirmed', 'dropped'])
})

it('closes over a cancelled, ownerless or unsure sheet only on purpose, and then says provisional', async () => {
  const { referee, tableId, sheet, read, view, idOf } = await withSheet({ name: undefined })
  const isProvisional = () => view().rounds[0]!.provisional
  cancelReading(referee, tableId)
  expect(sheet().status).toBe('cancelled')
  expect(() => closeTable(referee, tableId)).toThrow('still unread')
  readAgain(referee, sheet().id)
  await read()
  expect(() => closeTable(referee, tableId)).toThrow('without a player')
  assignSheet(referee, sheet().id, idOf('East'))
  await splitEntry(referee, sheet().entries[0]!.id)
  expect(() => closeTable(referee, tableId)).toThrow('still unsure')

  closeTable(referee, tableId, true)
  expect(isProvisional()).toBe(true)
  settleEntries(
    referee,
    tableId,
    sheet().entries.map(({ id, text }) => ({ id, text: text || null })),
  )
  expect(isProvisional()).toBe(false)
})

it('splits, joins and adds entries from the photo, and undoes each', async () => {
  const { referee, tableId, sheet, texts, read, boxes } = await withSheet()
  await read()
  const halves = await splitEntry(referee, sheet().entries[0]!.id)
  expect(
    sheet()
      .entries.slice(0, 2)
      .map(({ id, state }) => [id, state]),
  ).toEqual(halves.map((id) => [id, 'unsure']))
  await joinEntry(referee, halves[0]!)
  expect(texts()).toEqual(words)
  retraceAt(referee, tableId, 'undo')
  retraceAt(referee, tableId, 'undo')
  expect(texts()).toEqual(words)

  referee.store.remove('entries', sheet().entries.at(-1)!.id)
  const [x, y, width, height] = boxes.at(-1)!
  await addMissedEntry(referee, sheet().id, x + width / 2, y + height / 2)
  expect(texts()).toEqual(words)
})

it.each([0, 1])('joins a snail that runs on to a second line, from half %i', async (half) => {
  const referee = openTestReferee()
  const { tableId, idOf } = tournamentOn(referee, { family: 'foggle' })
  chooseGame(referee, tableId, 'snail')
  setGrid(referee, tableId, '8534/3125/6498/2607')
  const { jpeg } = await drawSheet({ entries: ['8-5÷3×4+5-8+7+', '0-6÷2+6+3+1+2-9=4'] })
  await handInPhoto(referee, tableId, { name: 'snail.jpg', bytes: jpeg }, idOf('North'))
  await untilRead(referee, tableId)
  const entries = () => viewTable(referee, tableId).sheets[0]!.entries
  expect(entries().map(({ state }) => state)).toEqual(['unsure', 'unsure'])
  await joinEntry(referee, entries()[half]!.id)
  expect(entries()).toMatchObject([{ text: '8-5÷3×4+5-8+7+0-6÷2+6+3+1+2-9=4', state: 'unsure' }])
})

it('brings a sheet back whole when its hand-in is undone and redone', async () => {
  const { referee, tableId, texts, read } = await withSheet()
  await read()
  retraceAt(referee, tableId, 'undo')
  expect(viewTable(referee, tableId).sheets).toEqual([])
  retraceAt(referee, tableId, 'redo')
  expect(texts()).toEqual(words)
})

it('asks before an undo unseats a player whose phone has sent a photo', async () => {
  const referee = openTestReferee()
  const { tournamentId, tableId, idOf } = tournamentOn(referee)
  setBoard(referee, tableId, board)
  const playerId = idOf('East')
  setSitting(referee, tableId, playerId, false)
  setSitting(referee, tableId, playerId, true)
  const { jpeg: bytes } = await drawSheet({ entries: words })
  await sendShot(referee, tableId, bytes, { playerId })
  expect(retrace(referee, tournamentId, { direction: 'undo' })).toMatchObject({ kind: 'ask', along: [{}] })
  await untilRead(referee, tableId)
  expect(viewTable(referee, tableId).sheets).toMatchObject([{ playerId }])
})

it('never loses an entry that a second reading does not find', async () => {
  const { referee, sheet, read } = await withSheet()
  await read()
  mergeReadings(referee, sheet().id, [])
  expect(sheet().entries.map(({ text, state }) => [text, state])).toEqual(
    words.map((word) => [word, 'unsure']),
  )
})
