import { beforeAll, expect, it } from 'vitest'
import { createApi } from '../../../../../src/main/api/app.ts'
import { readTray } from '../../../../../src/main/reader/dice/read-tray.ts'
import { setBoard } from '../../../../../src/main/referee/games/boggle/set-board.ts'
import { setTray } from '../../../../../src/main/referee/games/boggle/tray.ts'
import { viewTable } from '../../../../../src/main/referee/table/table-view.ts'
import { closeTable } from '../../../../../src/main/referee/table/tables.ts'
import { viewTournament } from '../../../../../src/main/referee/tournament/tournament-view.ts'
import { makeBoardText } from '../../../../../src/shared/games/boggle/board.ts'
import { noisePhoto } from '../../../../support/noise.ts'
import { board, openTestReferee, retraceAt, tournamentOn } from '../../../../support/referee.ts'
import { inRoom } from '../../../../main/server/phones/phone.ts'
import { trayBoards, trayPhoto, withGlare } from '../../../../support/trays.ts'
import { post } from '../../../ledger/folders.ts'

let glared, big
beforeAll(async () => {
  glared = await readTray(await withGlare(9, 15))
  big = await readTray(trayPhoto('big'))
})

function start(wanted = {}) {
  const referee = openTestReferee()
  const game = tournamentOn(referee, wanted)
  const table = () => viewTable(referee, game.tableId)
  return { ...game, referee, table, doubts: () => table().tray.doubts.map(({ die }) => die) }
}

it('sets the board and keeps the photo, as one step, and changes nothing for a photo of something else', async () => {
  const { referee, tableId, table } = start()
  expect(await setTray(referee, tableId, await readTray(noisePhoto(1)))).toMatchObject({ kind: 'no-tray' })
  expect(await setTray(referee, tableId, await readTray(trayPhoto('boggle')))).toEqual({ kind: 'set' })
  expect(makeBoardText(table().setup.board)).toBe(trayBoards.boggle)
  expect(await referee.photos.isWhole(table().tray.photo.hash)).toBe(true)
  retraceAt(referee, tableId, 'undo')
  expect(table()).toMatchObject({ setup: null, tray: null })
})

it('keeps a round provisional until each doubtful die is mended or confirmed', async () => {
  const { referee, tableId, table, doubts, type } = start()
  await setTray(referee, tableId, glared)
  type(tableId, { North: 'best' })
  expect(() => closeTable(referee, tableId)).toThrow('A die in the photo is still unsure')
  closeTable(referee, tableId, true)

  const mended = glared.board.with(9, glared.board[9] === 'e' ? 'a' : 'e').join(' ')
  setBoard(referee, tableId, mended)
  expect([doubts(), table().provisional]).toEqual([[15], true])
  setBoard(referee, tableId, mended, [15])
  expect([doubts(), table().provisional]).toEqual([[], false])
  retraceAt(referee, tableId, 'undo')
  expect([doubts(), table().provisional]).toEqual([[15], true])
})

it('does not ask again about a settled die, and forgets the photo with another roll', async () => {
  const { referee, tableId, table, doubts } = start()
  await setTray(referee, tableId, glared)
  setBoard(referee, tableId, glared.board.join(' '), [9])
  await setTray(referee, tableId, glared)
  expect(doubts()).toEqual([15])
  setBoard(referee, tableId, board)
  expect(table().tray).toBeNull()
})

it('asks before it replaces a board that has sheets', async () => {
  const { referee, tableId, table, type } = start()
  setBoard(referee, tableId, board)
  type(tableId, { North: 'star' })
  expect(await setTray(referee, tableId, glared)).toMatchObject({
    kind: 'ask',
    question: { title: { code: 'referee.replaceBoardTitle' } },
  })
  expect(makeBoardText(table().setup.board)).toBe(board)
  await setTray(referee, tableId, glared, true)
  expect(table().setup.board).toEqual(glared.board)
})

it('does not ask about the same dice from the other side of the table', async () => {
  const { referee, tableId, table, type } = start()
  setBoard(referee, tableId, board)
  type(tableId, { North: 'star' })
  const opposite = { ...glared, board: table().setup.board.toReversed(), doubts: [] }
  expect(await setTray(referee, tableId, opposite)).toEqual({ kind: 'set' })
  expect(makeBoardText(table().setup.board)).toBe(board)
})

it('asks too when the sheets are at another table that shares the board, and keeps a room to one edition', async () => {
  const { referee, tableId, table, view, type } = start({
    players: 'North, East, South, West',
    ...inRoom({ tableSize: 2, sharedBoard: true }),
  })
  setBoard(referee, tableId, board)
  type(tableId, { [table().seats[0].name]: 'star' })
  const other = view().rounds[0].tables.find(({ id }) => id !== tableId).id
  expect(await setTray(referee, other, glared)).toMatchObject({ kind: 'ask' })
  await expect(setTray(referee, other, big, true)).rejects.toThrow('every table of this round plays with 4×4')
})

it('asks about a tray of another size, and then plays by that edition’s rules', async () => {
  const { referee, tableId, table, view } = start()
  expect(await setTray(referee, tableId, big)).toMatchObject({
    question: { title: { code: 'referee.playEditionTitle' } },
  })
  expect(table().setup).toBeNull()
  await setTray(referee, tableId, big, true)
  expect([table().round.edition, table().round.rules.minLength, view().edition]).toEqual(['big', 4, 'big'])
  retraceAt(referee, tableId, 'undo')
  expect([table().round.edition, table().round.rules.minLength, view().edition]).toEqual([
    'boggle',
    3,
    'boggle',
  ])
})

it('refuses a photo in Foggle', async () => {
  const { referee, tableId } = start({ family: 'foggle' })
  await expect(setTray(referee, tableId, big)).rejects.toThrow('played with digits')
})

it('takes the photo and the doubts along in an export', async () => {
  const { referee, tableId, tournamentId, table } = start()
  await setTray(referee, tableId, glared)
  const file = await createApi(referee).request(`/ui/tournaments/${tournamentId}/archive`)
  const other = openTestReferee()
  const imported = await post(other, '/tournaments/import', Buffer.from(await file.arrayBuffer()))
  const { tray } = viewTable(other, viewTournament(other, imported.tournamentId).rounds[0].tables[0].id)
  expect(tray).toEqual(table().tray)
  expect(await other.photos.isWhole(tray.photo.hash)).toBe(true)
})
