import { createCanvas } from '@napi-rs/canvas'
import { expect, test } from 'vitest'
import { exportTournament } from '../../../../src/main/referee/archive/export.ts'
import { importTournament } from '../../../../src/main/referee/archive/import.ts'
import { entriesOf, loadTable, loadTables } from '../../../../src/main/referee/core/table-record.ts'
import { setBoard } from '../../../../src/main/referee/games/boggle/set-board.ts'
import { renamePlayer } from '../../../../src/main/referee/players/identity.ts'
import { handInPhoto } from '../../../../src/main/referee/sheets/photos.ts'
import { addUpload } from '../../../../src/main/referee/sheets/uploads.ts'
import { write } from '../../../../src/main/referee/core/write.ts'
import { viewTable } from '../../../../src/main/referee/table/table-view.ts'
import { deleteTournament, erasePlayer } from '../../../../src/main/referee/tournament/deletion.ts'
import { startTournament } from '../../../../src/main/referee/tournament/tournaments.ts'
import { listWorksheets } from '../../../../src/main/referee/worksheets/list.ts'
import { handInPile } from '../../../../src/main/referee/worksheets/pile.ts'
import { addWorksheet } from '../../../../src/main/referee/worksheets/prepare.ts'
import { worksheetPages } from '../../../../src/main/referee/worksheets/print.ts'
import { verbatim } from '../../../../src/shared/messages/message.ts'
import { english } from '../../../../src/shared/messages/words.ts'
import { oneTable } from '../../../../src/shared/tournament/arrangement.ts'
import { board, openTestReferee, retraceIn, scoresOf, untilRead } from '../../../support/referee.ts'
import { fillAnswerSheet, fillPage, fillWorksheet, printedPages } from '../../../support/sheets-printed.ts'

const words = { dice: { game: 'boggle', board }, options: { targetWords: ['planet', 'plart'] } }
const sums = {
  dice: { game: 'key-number', board: '8534/3125/6498/2607', key: 28 },
  options: { signs: '+-x' },
}

/** Its pages are North's, East's and a spare. */
async function printed(referee, name, prepared) {
  const groupId = referee.store.find('groups', {})?.id
  const wanted = {
    name,
    groupId,
    newGroup: '3B',
    players: 'North, East',
    options: { timed: false },
    prepared,
  }
  const started = addWorksheet(referee, wanted)
  const { bytes } = await worksheetPages(referee, started.roundId, {
    paper: 'a4',
    spares: 1,
    showsWords: true,
  })
  return { ...started, pages: await printedPages(bytes) }
}

async function pile(referee, bytes) {
  const { sorted, problems } = await handInPile(referee, { name: 'photo.jpg', bytes })
  return problems.length > 0 ? english.say(problems[0]) : sorted
}
const idOf = (referee, name) => referee.store.find('players', { name }).id
const listsAt = (referee, tableId) =>
  Object.fromEntries(
    viewTable(referee, tableId).result.players.map(({ name, entries }) => [
      name,
      entries.map(({ text }) => text),
    ]),
  )

test('a mixed pile sorts itself on another computer, after a rename, and each sheet can be taken back', async () => {
  const school = openTestReferee()
  const [week, grid] = [await printed(school, 'Week 3', words), await printed(school, 'Grid', sums)]
  const home = openTestReferee()
  for (const { tournamentId } of [grid, week])
    await importTournament(home, (await exportTournament(school, tournamentId)).zip)
  renamePlayer(home, idOf(home, 'North'), { name: 'Nora' })

  const nora = fillWorksheet(week.pages[0], { entries: ['planet', 'plart', 'told'], tilt: -6 })
  expect(await pile(home, nora)).toBe(1)
  expect(await pile(home, fillWorksheet(grid.pages[1], { entries: ['5x4+8=28'], family: 'foggle' }))).toBe(1)
  const signed = { entries: ['star'], outside: [{ text: 'East', x: 62, y: 23 }], tilt: 4 }
  expect(await pile(home, fillWorksheet(week.pages[2], signed))).toBe(1)
  expect(await pile(home, nora)).toBe('photo.jpg: This photo has been handed in already.')
  expect(await pile(home, (await fillAnswerSheet({ name: 'East', entries: [] })).jpeg)).toContain(
    'No worksheet’s code',
  )

  const [atWords, atSums] = listWorksheets(home, 9).worksheets
  for (const { tableIds } of [atWords, atSums]) await untilRead(home, tableIds[0])
  const [tableId] = atWords.tableIds
  expect(listsAt(home, tableId)).toEqual({ Nora: ['planet', 'plart', 'told'], East: ['star'] })
  expect(loadTable(home, tableId).sheets.flatMap(({ warnings }) => warnings)).toEqual([])
  expect(scoresOf(home, tableId)).toEqual({ Nora: 10, East: 1 })
  expect(listsAt(home, atSums.tableIds[0])).toEqual({ Nora: [], East: ['5×4+8=28'] })

  expect(retraceIn(home, atSums.tournamentId, 'undo')).toContain('Hand in photo.jpg')
  expect(listWorksheets(home, 9).worksheets).toMatchObject([{ handedIn: 2, players: 2 }, { handedIn: 0 }])
})

test('a worksheet that is handed in at the wrong round goes to its own, and stays when that round goes', async () => {
  const referee = openTestReferee()
  const [week, grid] = [await printed(referee, 'Week 3', words), await printed(referee, 'Grid', sums)]
  const notices = []
  referee.events.on('event', (event) => event.kind === 'notice' && notices.push(event))
  const bytes = fillWorksheet(week.pages[1], { entries: ['star'] })
  await handInPhoto(referee, grid.tableId, { name: 'east.jpg', bytes }, null)
  const [{ message, tournamentId, reverse }] = notices
  expect(english.say(message)).toBe('east.jpg: It is a worksheet of Week 3, and went there.')
  retraceIn(referee, tournamentId, 'undo', reverse.stepId)
  expect(loadTable(referee, week.tableId).sheets).toEqual([])

  const title = verbatim('From the camera')
  const upload = {
    tableId: grid.tableId,
    title,
    hash: await referee.photos.keepFile(bytes),
    playerId: null,
    sender: null,
    retakeOf: null,
  }
  write(referee, { step: title }, () => addUpload(referee, upload))
  await untilRead(referee, grid.tableId)
  expect(loadTable(referee, grid.tableId).sheets).toEqual([])
  await deleteTournament(referee, grid.tournamentId)
  await untilRead(referee, week.tableId)
  expect(listsAt(referee, week.tableId)).toEqual({ North: [], East: ['star'] })
  expect(await pile(referee, fillWorksheet(grid.pages[0], { entries: [] }))).toContain(
    'of no round on this computer',
  )
})

test('a sheet is never judged by dice that it does not show, nor kept for a player who is erased', async () => {
  const referee = openTestReferee()
  const week = await printed(referee, 'Week 3', words)
  setBoard(referee, week.tableId, board.replace('A', 'I'))
  expect(await pile(referee, fillWorksheet(week.pages[0], { entries: ['star'] }))).toBe(1)
  await untilRead(referee, week.tableId)
  expect(loadTable(referee, week.tableId).sheets).toMatchObject([
    { status: 'failed', problem: { code: 'prepare.otherDice' } },
  ])
  expect(listWorksheets(referee, 9).worksheets).toMatchObject([{ troubled: 1 }])

  await erasePlayer(referee, idOf(referee, 'East'))
  expect(await pile(referee, fillWorksheet(week.pages[1], { entries: ['star'] }))).toContain(
    'who has been erased',
  )
  expect(loadTable(referee, week.tableId).sheets).toHaveLength(1)
})

test('in a room with dice for each table, a worksheet goes to its own table, even with half of it in the photo', async () => {
  const referee = openTestReferee()
  const arrangement = { ...oneTable, tableSize: 2 }
  const { roundId } = startTournament(referee, { players: 'North, East, South, West', arrangement })
  const [first, second] = loadTables(referee, roundId)
  setBoard(referee, first.table.id, 'H O U S / B F Y E / W I N G / C A R D')
  setBoard(referee, second.table.id, board)
  const { bytes } = await worksheetPages(referee, roundId, { paper: 'a4', spares: 0, showsWords: false })
  const { canvas } = fillPage((await printedPages(bytes))[2], {
    entries: ['planet', 'told'],
    isWorksheet: true,
  })
  const half = createCanvas(canvas.width, canvas.height / 2)
  half.getContext('2d').drawImage(canvas, 0, 0)

  await handInPhoto(referee, first.table.id, { name: 'half.jpg', bytes: half.toBuffer('image/jpeg') }, null)
  await untilRead(referee, second.table.id)
  const [{ id, playerId, warnings }] = loadTable(referee, second.table.id).sheets
  expect(playerId).toBe(second.seats[0].playerId)
  expect(warnings).toContainEqual({ code: 'paper.cornersHidden' })
  expect(entriesOf(referee, id).length).toBeLessThan(8)
  const sure = entriesOf(referee, id).filter(({ state }) => state === 'sure')
  expect(sure.map(({ text }) => text)).toEqual(['planet', 'told'])
})
