import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { setBoard } from '../../../../src/main/referee/games/boggle/set-board.ts'
import { listSteps } from '../../../../src/main/referee/history/step-view.ts'
import { settleEntries } from '../../../../src/main/referee/sheets/entries.ts'
import { cancelReading } from '../../../../src/main/referee/sheets/jobs.ts'
import { removeSheet } from '../../../../src/main/referee/sheets/sheets.ts'
import { viewTable } from '../../../../src/main/referee/table/table-view.ts'
import { english } from '../../../../src/shared/messages/words.ts'
import { board, retraceIn, scoresOf, untilRead } from '../../../support/referee.ts'
import { fixture } from '../../reader/image/pictures.ts'
import { fatesOn, newKey, phoneAt, refusal, scriptedTable, tableWithPhones } from './phone.ts'

const sure = (...words: string[]) => ({ inks: words.map((word) => ({ [word]: 1 })) })
const idsOn = async (phone) => (await phone.view()).shots.map(({ id }) => id)

async function withBoard(wanted?) {
  const table = await scriptedTable(wanted)
  setBoard(table.referee, table.game.tableId, board)
  return { ...table, scores: () => scoresOf(table.referee, table.game.tableId) }
}

test('a retake replaces its photo once it is read, and an unreadable one replaces nothing', async () => {
  const { phone, photoOf, read, scores, north } = await withBoard()
  const [first, blur, retake] = [newKey(), newKey(), newKey()]
  await phone.send(north, photoOf(sure('plant')), { id: first })
  await phone.send(north, photoOf(sure()), { id: blur, replaces: first })
  await read()
  expect([await fatesOn(phone), scores().North]).toEqual([['read', 'failed'], 2])
  await phone.send(north, photoOf(sure('trinket')), { id: retake, replaces: blur })
  await read()
  expect([await idsOn(phone), scores().North]).toEqual([[retake], 5])
})

test('a shot that is sent twice is kept once, and only its phone can take it back or retake it', async () => {
  const { game, door, phone, scan, photoOf, read, scores, north } = await withBoard()
  const [id, photo] = [newKey(), photoOf(sure('plant'))]
  for (const time of [1, 2]) expect((await phone.send(north, photo, { id })).status, `${time}`).toBe(200)
  const stranger = scan()
  expect(await stranger.takeBack(id)).toEqual(refusal(400, 'no such photo'))
  await stranger.send(north, photoOf(sure('told')), { replaces: id })
  await read()
  expect([await idsOn(phone), scores().North]).toEqual([[id], 3])

  await door.switchOff()
  await door.switchOn(game.tournamentId)
  expect((await phoneAt(door.status().link.url, phone.key).takeBack(id)).status).toBe(200)
  expect(scores().North).toBe(1)
})

test('four judged sheets that the game master’s phone takes back can be restored, answers and all', async () => {
  const names = ['North', 'East', 'South', 'West']
  const { referee, game, camera, photoOf, read, scores } = await withBoard({ players: names.join() })
  const [id, words] = [newKey(), ['star', 'trinket', 'plant', 'told']]
  await camera.send(null, photoOf(...names.map((name, seat) => ({ name, ...sure(words[seat]) }))), { id })
  await read()
  settleEntries(referee, game.tableId, [
    { id: referee.store.find('entries', { text: 'plant' }).id, text: 'planet' },
  ])
  await camera.takeBack(id)
  expect(scores()).toEqual({ North: 0, East: 0, South: 0, West: 0 })
  retraceIn(referee, game.tournamentId, 'undo', listSteps(referee, game.tournamentId).steps[0].id)
  expect(scores()).toEqual({ North: 1, East: 5, South: 3, West: 1 })
})

test('a phone is shown what was found on its photo, is told of a blur or a removal, and cannot take back what was judged', async () => {
  const { referee, game, phone, photoOf, read, north } = await withBoard()
  const id = newKey()
  await phone.send(north, photoOf(sure('star', 'told')), { id })
  await phone.send(north, photoOf({ inks: Array.from({ length: 9 }, () => ({ seal: 0.5, seam: 0.4 })) }))
  await read()
  expect(await fatesOn(phone)).toEqual(['read', 'unclear'])
  const [sheet] = (await phone.view()).shots[0].sheets
  expect(sheet.found).toMatchObject({ count: 2, boxes: [{ 1: 0 }, { 1: 60 }] })
  expect((await phone.ask(`/phone/sheets/${sheet.id}/photo`)).body).toContain('JFIF')

  settleEntries(referee, game.tableId, [
    { id: referee.store.find('entries', { text: 'star' }).id, text: 'seat' },
  ])
  expect(await phone.takeBack(id)).toEqual(refusal(400, 'begun to judge'))
  removeSheet(referee, sheet.id)
  expect(await fatesOn(phone)).toEqual(['removed', 'unclear'])
})

test('a blur that leaves only a few guesses gets no tick, and the window warns that answers may be missing', async () => {
  const { referee, game, phone, photoOf, read, north } = await withBoard()
  await phone.send(north, photoOf({ inks: [{ seal: 0.2 }, { tin: 0.3 }] }))
  await phone.send(north, photoOf({ inks: [{ star: 0.7 }, { told: 0.3 }] }))
  await read()
  expect(await fatesOn(phone)).toEqual(['unclear', 'read'])
  const warnings = viewTable(referee, game.tableId).sheets.map(({ message }) => english.say(message ?? ''))
  expect(warnings).toEqual([expect.stringContaining('answers may have been missed'), ''])
})

test('an original’s position never reaches the disk: not when it is sent twice, is cancelled or is of the dice', async () => {
  const { referee, game, phone, scanCamera, north } = await tableWithPhones()
  const original = fixture('tagged.jpg')
  expect(original.includes('Somewhere')).toBe(true)
  for (const sender of [phone, phone]) expect((await sender.send(north, original)).status).toBe(200)
  await scanCamera().sendDice(game.tableId, original)
  expect((await scanCamera().send(null, fixture('tagged.heic'))).status).toBe(200)
  cancelReading(referee, game.tableId)
  await untilRead(referee, game.tableId)
  const files = readdirSync(referee.dataDir, { recursive: true, withFileTypes: true }).filter((each) =>
    each.isFile(),
  )
  expect(files.filter(({ parentPath }) => parentPath.includes('photos')).length).toBeGreaterThan(1)
  expect(
    files.filter(({ parentPath, name }) => readFileSync(join(parentPath, name)).includes('Somewhere')),
  ).toEqual([])
})
