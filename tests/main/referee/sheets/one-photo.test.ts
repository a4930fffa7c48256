import { existsSync, readFileSync } from 'node:fs'
import { expect, test, vi } from 'vitest'
import { photographRound } from '../../../../scripts/sample-photo.ts'
import { createApi } from '../../../../src/main/api/app.ts'
import { answerOtherTray, setTray } from '../../../../src/main/referee/games/boggle/tray.ts'
import { setBoard } from '../../../../src/main/referee/games/boggle/set-board.ts'
import { settleEntries } from '../../../../src/main/referee/sheets/entries.ts'
import { handInPhoto } from '../../../../src/main/referee/sheets/photos.ts'
import { assignSheets } from '../../../../src/main/referee/sheets/sheets.ts'
import { viewTable } from '../../../../src/main/referee/table/table-view.ts'
import { closeTable } from '../../../../src/main/referee/table/tables.ts'
import { erasePlayer, eraseTournament } from '../../../../src/main/referee/tournament/deletion.ts'
import { startRound } from '../../../../src/main/referee/tournament/rounds.ts'
import { makeBoardText, parseBoard } from '../../../../src/shared/games/boggle/board.ts'
import { english } from '../../../../src/shared/messages/words.ts'
import { oneTable } from '../../../../src/shared/tournament/arrangement.ts'
import { takePaper } from '../../../support/paper.ts'
import {
  board,
  openTestReferee,
  retraceAt,
  scoresOf,
  tournamentOn,
  untilRead,
} from '../../../support/referee.ts'
import { sendShot } from '../../../support/shots.ts'
import { trayBoards, trayPhoto } from '../../../support/trays.ts'
import { post } from '../../ledger/folders.ts'

/** STAR lies on this too. */
const nextBoard = 'H O U S / B F A T / W I R E / C A N D'

function evening(wanted = {}, referee = openTestReferee()) {
  const game = tournamentOn(referee, wanted)
  return { ...game, ...at(referee, game.tableId), referee }
}

function at(referee, tableId) {
  const table = () => viewTable(referee, tableId)
  const nameOf = (id) => table().seats.find(({ playerId }) => playerId === id)?.name
  return {
    tableId,
    table,
    async handIn(bytes, diceOf = undefined) {
      await handInPhoto(referee, tableId, { name: 'table.jpg', bytes }, null, diceOf)
      await untilRead(referee, tableId)
    },
    async shoot(bytes, order = {}) {
      const id = await sendShot(referee, tableId, bytes, order)
      await untilRead(referee, tableId)
      return id
    },
    lists: (keep = ({ isEarlier }) => !isEarlier) =>
      Object.fromEntries(
        table().sheets.map(({ playerId, entries }) => [
          nameOf(playerId),
          entries.filter(keep).map(({ text }) => text),
        ]),
      ),
  }
}

function next(referee, tableId) {
  closeTable(referee, tableId, true)
  return at(referee, startRound(referee, viewTable(referee, tableId).round.tournamentId).tableId)
}

const photoOf = (dice, papers) =>
  photographRound(
    dice,
    papers.map(({ canvas }) => canvas),
    2000,
  )

function written(lists, names = Object.keys(lists)) {
  return Object.entries(lists).map(([name, words], seed) => {
    const paper = takePaper({ name: names.includes(name) ? name : undefined, seed: seed + 1 })
    paper.write(words)
    return paper
  })
}

const first = { North: ['star', 'plane', 'told', 'seat'], East: ['rink', 'plant', 'note', 'seat'] }
const second = { North: ['fast', 'fair', 'rate'], East: ['wind', 'rate', 'card'] }

test('two rounds on the same paper, through undo, a retake, an export and an erasure', async () => {
  const one = evening()
  const papers = written(first, ['North'])
  await one.handIn(photoOf(board, papers))
  expect([makeBoardText(one.table().setup.board), one.lists()]).toEqual([board, first])
  retraceAt(one.referee, one.tableId, 'undo')
  expect(one.table()).toMatchObject({ setup: null, tray: null, sheets: [] })
  retraceAt(one.referee, one.tableId, 'redo')
  expect([makeBoardText(one.table().setup.board), one.lists()]).toEqual([board, first])

  // The evening goes on at another laptop.
  const file = await createApi(one.referee).request(`/ui/tournaments/${one.tournamentId}/archive`)
  const referee = openTestReferee()
  const { tournamentId } = await post(referee, '/tournaments/import', Buffer.from(await file.arrayBuffer()))
  const two = next(referee, referee.store.all('tables')[0].id)
  papers[0].write(second.North, { x: 480 })
  papers[1].write(second.East, { line: 4 })
  const shot = await two.shoot(photoOf(nextBoard, papers))
  await two.shoot(photoOf(nextBoard, papers.toReversed()), { replaces: shot })
  expect([two.table().sheets.length, two.table().trayQuestion, two.lists()]).toEqual([2, null, second])
  expect(two.lists(({ isEarlier }) => isEarlier).North.toSorted()).toEqual(first.North.toSorted())

  const before = scoresOf(referee, two.tableId).North
  const star = two
    .table()
    .sheets.flatMap(({ entries }) => entries)
    .find(({ text }) => text === 'star')
  settleEntries(referee, two.tableId, [{ id: star.id, text: star.text }])
  expect(scoresOf(referee, two.tableId).North).toBe(before + 1)

  const north = referee.store.find('players', { name: 'North' }).id
  const inks = (playerId) =>
    referee.store
      .all('sheets', { playerId })
      .flatMap(({ id }) => referee.store.find('pages', { id })?.ink.slice(100, 160) ?? [])
  const isStored = (ink) =>
    [referee.layout.ledger, `${referee.layout.ledger}-wal`]
      .filter(existsSync)
      .some((path) => readFileSync(path).includes(ink))
  const [norths, easts] = [inks(north), inks(referee.store.find('players', { name: 'East' }).id)]
  await erasePlayer(referee, north)
  expect([norths.map(isStored), easts.some(isStored)]).toEqual([[false, false, false], true])
  await eraseTournament(referee, tournamentId)
  expect(easts.some(isStored)).toBe(false)
})

test('a page with nothing new says so, and one that changed hands is asked about and erased with its first writer', async () => {
  const one = evening()
  const { referee, idOf } = one
  const [paper] = written({ North: first.North })
  await one.handIn(photoOf(board, [paper]))
  const two = next(referee, one.tableId)
  setBoard(referee, two.tableId, nextBoard)
  await two.handIn(paper.photo())
  const [unchanged] = two.table().sheets
  expect([unchanged.playerId, unchanged.status]).toEqual([idOf('North'), 'failed'])
  expect(english.say(unchanged.message)).toMatch(/^Nothing new/)
  settleEntries(referee, two.tableId, [{ id: unchanged.entries[0].id, text: 'star' }])
  expect(two.table().sheets[0].status).toBe('read')

  paper.write(second.East, { x: 480 })
  await two.shoot(paper.photo({ tilt: 4, seed: 2 }), { playerId: idOf('East') })
  expect(two.table().sheets[1].query).toEqual({ kind: 'name', playerId: idOf('North') })
  await erasePlayer(referee, idOf('North'))
  expect(referee.store.all('pages')).toEqual([])
  expect(two.lists().East).toEqual(second.East)
})

test('nameless sheets on fresh paper are proposed, and confirmed in one step', async () => {
  const one = evening()
  const { referee } = one
  await one.handIn(photoOf(board, written(first)))
  const two = next(referee, one.tableId)
  await two.handIn(photoOf(nextBoard, written(second, [])))
  const owners = () => two.table().sheets.map(({ playerId }) => playerId)
  expect(owners()).toEqual([null, null])
  assignSheets(
    referee,
    two.table().sheets.map(({ id, proposal }) => ({ sheetId: id, playerId: proposal.playerId })),
  )
  expect(two.lists()).toEqual(second)
  retraceAt(referee, two.tableId, 'undo')
  expect(owners()).toEqual([null, null])
})

test('the lists settle a doubtful die, and leave open one that they do not reach', async () => {
  const { referee, tableId, table, handIn } = evening()
  const seen = parseBoard(board).board.with(5, 'h')
  const doubts = [
    { die: 5, faces: ['h', 'a'] },
    { die: 12, faces: ['m', 'w'] },
  ]
  await setTray(referee, tableId, {
    shows: 'tray',
    board: seen,
    doubts,
    picture: { jpeg: trayPhoto('boggle'), width: 416, height: 416 },
  })
  await handIn(written({ North: first.North })[0].photo())
  expect([makeBoardText(table().setup.board), table().tray.doubts]).toEqual([board, doubts.slice(1)])
  expect(scoresOf(referee, tableId).North).toBe(5)
})

test('other dice never replace a board that is in use until the game master agrees', async () => {
  const { referee, tableId, table, shoot, type } = evening()
  setBoard(referee, tableId, board)
  type(tableId, { North: 'star' })
  await shoot(trayPhoto('boggle'))
  const state = () => [makeBoardText(table().setup.board), table().trayQuestion !== null]
  expect([table().sheets.length, state()]).toEqual([1, [board, true]])
  expect(() => closeTable(referee, tableId)).toThrow('unsure')
  answerOtherTray(referee, tableId, false)
  expect(state()).toEqual([board, false])
  retraceAt(referee, tableId, 'undo')
  answerOtherTray(referee, tableId, true)
  expect(state()).toEqual([trayBoards.boggle, false])
})

test('neither a player’s photo, nor one that names no table in a room, sets a board', async () => {
  const { referee, table, shoot, handIn, idOf } = evening({
    players: 'North, East, South, West',
    arrangement: { ...oneTable, tableSize: 2, seating: 'keep' },
  })
  await shoot(trayPhoto('boggle'), { playerId: idOf('North') })
  expect(table()).toMatchObject({ setup: null, sheets: [], uploads: [{ status: 'failed' }] })
  await expect(handIn(trayPhoto('boggle'), 'room')).rejects.toThrow('Each table has its own dice')
  const takeIn = vi.spyOn(referee.reader, 'takeIn')
  await handIn(trayPhoto('boggle'))
  expect([makeBoardText(table().setup.board), takeIn.mock.calls[0][1]]).toEqual([trayBoards.boggle, 'en'])
})
