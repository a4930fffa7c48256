import { rmSync } from 'node:fs'
import { expect, it, vi } from 'vitest'
import { tablesOf } from '../../../../src/main/ledger/queries/play.ts'
import { setBoard } from '../../../../src/main/referee/games/boggle/set-board.ts'
import { handInPhoto } from '../../../../src/main/referee/sheets/photos.ts'
import { assignSheet, dismissQuery, removeSheet } from '../../../../src/main/referee/sheets/sheets.ts'
import { viewTable } from '../../../../src/main/referee/table/table-view.ts'
import { closeTable } from '../../../../src/main/referee/table/tables.ts'
import { InputError } from '../../../../src/shared/input-error.ts'
import { message } from '../../../../src/shared/messages/message.ts'
import { oneTable } from '../../../../src/shared/tournament/arrangement.ts'
import { board, openTestReferee, retraceAt, scoresOf, tournamentOn } from '../../../support/referee.ts'
import { drawSheet } from '../../../support/sheets.ts'
import { sendShot } from '../../../support/shots.ts'

const words = ['planet', 'star', 'trinket', 'told', 'seat', 'strike']
const photoOf = async (plan) => ({
  name: 'sheet.jpg',
  bytes: (await drawSheet({ entries: words, size: 1000, ...plan })).jpeg,
})

function table(wanted = {}) {
  const referee = openTestReferee()
  const game = tournamentOn(referee, wanted)
  setBoard(referee, game.tableId, board)
  const read = () => vi.waitUntil(() => !referee.store.find('jobs', { status: 'waiting' }), 110_000)
  return { referee, ...game, read, sheets: (id = game.tableId) => viewTable(referee, id).sheets }
}

it('asks about a sheet that was sent under the wrong name and photographed again, and never closes over it unasked', async () => {
  const { referee, tableId, idOf, read, sheets } = table()
  await sendShot(referee, tableId, (await photoOf({ name: 'North' })).bytes, { playerId: idOf('East') })
  await read()
  expect(sheets()[0].query).toEqual({ kind: 'name', playerId: idOf('North') })

  await handInPhoto(referee, tableId, await photoOf({ name: 'North', size: 1100 }), null)
  await read()
  const [first, second] = sheets()
  expect([second.playerId, second.query]).toEqual([idOf('North'), { kind: 'twin', sheetId: first.id }])
  expect(() => closeTable(referee, tableId)).toThrow('in doubt')

  removeSheet(referee, first.id)
  expect([sheets()[0].query, scoresOf(referee, tableId)]).toEqual([null, { North: 14, East: 0 }])
  retraceAt(referee, tableId, 'undo')
  expect(sheets()[1].query.kind).toBe('twin')
  dismissQuery(referee, second.id, 'twin')
  assignSheet(referee, first.id, idOf('North'))
  expect(sheets().map(({ query }) => query)).toEqual([null, null])
})

it('stores a phone’s file before it is decoded, and says why a bad one failed', async () => {
  const { referee, tableId, idOf, read, sheets } = table()
  const sender = { playerId: idOf('North') }
  const { bytes } = await photoOf({ entries: words.slice(0, 3) })
  await sendShot(referee, tableId, bytes, sender)
  expect(viewTable(referee, tableId)).toMatchObject({ sheets: [], uploads: [{ status: 'waiting' }] })
  await read()
  vi.spyOn(referee.reader, 'takeIn').mockRejectedValueOnce(new InputError(message('paper.damagedPhoto')))
  await sendShot(referee, tableId, (await photoOf({})).bytes, sender)
  await read()
  expect(sheets().map(({ status, entries }) => [status, entries.length])).toEqual([['read', 3]])
  expect(viewTable(referee, tableId).uploads).toMatchObject([
    { status: 'failed', message: message('paper.damagedPhoto') },
  ])
})

it('sends a sheet to its player’s table, and asks about one that fits another table’s dice', async () => {
  const arrangement = { ...oneTable, tableSize: 2, seating: 'keep' }
  const { referee, tableId, roundId, idOf, read, sheets } = table({
    players: 'North, East, South, West',
    arrangement,
  })
  const other = tablesOf(referee.store, roundId)[1].id
  setBoard(referee, other, 'H O U S / B F Y E / W I N G / C A R D')
  await handInPhoto(
    referee,
    tableId,
    await photoOf({ name: 'South', entries: ['house', 'wing', 'card', 'rain'] }),
    null,
  )
  await handInPhoto(referee, tableId, await photoOf({ name: 'West' }), null)
  await read()
  expect(sheets()).toEqual([])
  expect(sheets(other).map(({ playerId, query }) => [playerId, query])).toEqual([
    [idOf('South'), null],
    [idOf('West'), { kind: 'table', number: 1 }],
  ])
})

it('takes a photo again that the data folder has lost', async () => {
  const { referee, tableId, read, sheets } = table()
  const photo = await photoOf({ name: 'North' })
  await handInPhoto(referee, tableId, photo, null)
  await read()
  const before = sheets()
  rmSync(referee.photos.fileOf(before[0].photo.hash))
  await handInPhoto(referee, tableId, photo, null)
  expect([sheets(), await referee.photos.isWhole(before[0].photo.hash)]).toEqual([before, true])
})
