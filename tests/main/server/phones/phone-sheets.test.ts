import { once } from 'node:events'
import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { setBoard } from '../../../../src/main/referee/games/boggle/set-board.ts'
import { setSitting } from '../../../../src/main/referee/room/moves.ts'
import { handInPhoto } from '../../../../src/main/referee/sheets/photos.ts'
import { closeTable } from '../../../../src/main/referee/table/tables.ts'
import { startReveal } from '../../../../src/main/referee/table/reveal.ts'
import { startRound } from '../../../../src/main/referee/tournament/rounds.ts'
import { takeTurns } from '../../../../src/main/server/phones/throttle.ts'
import { parseBoard } from '../../../../src/shared/games/boggle/board.ts'
import { english } from '../../../../src/shared/messages/words.ts'
import { phoneLimits } from '../../../../src/shared/phone.ts'
import { board, scoresOf, untilRead } from '../../../support/referee.ts'
import { drawSheet } from '../../../support/sheets.ts'
import { trayPhoto } from '../../../support/trays.ts'
import { fatesOn, inRoom, picture, refusal, scriptedTable, tableWithPhones } from './phone.ts'

test('a sheet goes only to a seated player in the open round', async () => {
  const { referee, game, phone, north } = await tableWithPhones()
  game.play({ North: 'trinket' })
  expect(await phone.send(north, picture(1))).toEqual(refusal(400, 'Round 1 takes no more sheets'))
  setSitting(referee, startRound(referee, game.tournamentId).tableId, game.idOf('East'), false)
  expect(await phone.send(north, picture(1))).toEqual(refusal(400, 'Round 1 takes no more sheets'))
  expect(await phone.send(game.idOf('East'), picture(1), { round: 2 })).toEqual(
    refusal(400, 'East is not playing'),
  )
  expect((await phone.send(north, picture(1), { round: 2 })).status).toBe(200)
  expect((await phone.view()).shots).toMatchObject([{ sheets: [{ playerId: north }], isOpen: true }])
})

const kept = ({ store }) => store.all('uploads')

test('forty phones at one address are all answered, and their photos stored, while the reader is stuck', async () => {
  const names = Array.from({ length: 40 }, (_, seat) => `Player ${seat + 1}`)
  const { referee, game, phoneOf } = await tableWithPhones({ players: names.join('\n') })
  for (const way of ['prepare', 'takeIn']) referee.reader[way] = () => new Promise(() => {})
  const phones = await Promise.all(names.map(phoneOf))
  const ids = game.view().players.map(({ id }) => id)
  const answers = await Promise.all(phones.map((phone, seat) => phone.send(ids[seat], picture(seat))))
  expect(answers.map(({ status }) => status)).toEqual(names.map(() => 200))
  expect(new Set(kept(referee).map(({ playerId }) => playerId))).toEqual(new Set(ids))
  for (const { hash } of kept(referee)) expect(await referee.photos.isWhole(hash)).toBe(true)
})

test('from the reveal on, only the game master’s phone hands in', async () => {
  const { referee, game, phone, scanCamera, north } = await tableWithPhones()
  setBoard(referee, game.tableId, board)
  game.type(game.tableId, { East: 'plant' })
  startReveal(referee, game.tableId)
  expect(await phone.send(north, picture(1))).toEqual(refusal(400, 'takes no more sheets'))
  expect((await scanCamera().send(null, picture(1))).status).toBe(200)
})

test('the game master’s phone sets the dice of the table that it picks, and a sheet finds its player', async () => {
  const { referee, game, scanCamera } = await tableWithPhones({
    players: 'North, East, South, West',
    ...inRoom({ tableSize: 2 }),
  })
  const camera = scanCamera()
  const [first, second] = (await camera.view()).tables
  expect((await camera.sendDice(second.id, picture(1))).body).toContain('no-tray')
  expect((await camera.sendDice(second.id, trayPhoto('boggle'))).body).toContain('"set"')
  expect((await camera.view()).tables.map(({ hasDice }) => hasDice)).toEqual([false, true])

  const [writer, other] = second.missingIds
  const name = game.view().players.find(({ id }) => id === writer).name
  await camera.send(null, (await drawSheet({ name, entries: ['see', 'bees', 'lie'] })).jpeg)
  await untilRead(referee, second.id)
  const { tables, shots } = await camera.view()
  expect(tables.map(({ missingIds }) => missingIds)).toEqual([first.missingIds, [other]])
  expect(shots).toMatchObject([{ sheets: [{ playerId: writer, fate: 'read' }] }])
})

test('sheets beside the dice are handed in with them, and the photo is looked into once', async () => {
  const { referee, game, camera, photoOf, withTray, read } = await scriptedTable()
  const takeIn = vi.spyOn(referee.reader, 'takeIn')
  const photo = photoOf({ name: 'North', inks: [{ star: 1 }] }, { name: 'East', inks: [{ plane: 1 }] })
  await camera.sendDice(game.tableId, withTray(photo, parseBoard(board).board))
  await read()
  expect(scoresOf(referee, game.tableId)).toMatchObject({ North: 1, East: 2 })
  expect((await camera.view()).shots).toMatchObject([{ sheets: [{ fate: 'read' }, { fate: 'read' }] }])
  expect(takeIn).toHaveBeenCalledOnce()
})

test('an upload that is held open until the lists are out is refused', async () => {
  const { referee, game, phone, north } = await tableWithPhones()
  setBoard(referee, game.tableId, board)
  const { call, answer } = phone.beginSending(north, { expect: '100-continue' })
  await once(call, 'continue')
  closeTable(referee, game.tableId)
  call.end(picture(1))
  expect(await answer).toEqual(refusal(400, 'takes no more sheets'))
})

test('what is not a whole photo is refused, and a copy is set aside', async () => {
  const { referee, game, phone, north } = await tableWithPhones()
  expect(await phone.send(north, Buffer.from('%PDF-1.7'))).toEqual(refusal(400, 'not a photo'))
  expect(await phone.send(north, Buffer.from('trinket'))).toEqual(refusal(400, 'not a photo'))
  expect(await phone.send(north, picture(1).subarray(0, 700))).toEqual(refusal(400, 'cut short'))
  await handInPhoto(referee, game.tableId, { name: 'private.jpg', bytes: picture(1) }, game.idOf('East'))
  await phone.send(north, picture(1))
  await expect.poll(() => fatesOn(phone), { timeout: 60_000 }).toEqual(['set-aside'])
  expect((await phone.state()).body).not.toContain('private')
})

test('an outsized photo is refused, whether or not it says its size', async () => {
  const { phone, north } = await tableWithPhones()
  expect(await phone.send(north, Buffer.alloc(phoneLimits.photoBytes + 1))).toEqual(refusal(413, '25 MB'))
  const unstated = phone.beginSending(north)
  unstated.call.write(Buffer.alloc(phoneLimits.photoBytes + 1))
  expect(await unstated.answer).toEqual(refusal(413, '25 MB'))
})

test('a player has six photos at most, even when two come together', async () => {
  const { referee, phone, north } = await tableWithPhones()
  for (const seed of [1, 2, 3, 4, 5]) await phone.send(north, picture(seed))
  const answers = await Promise.all([6, 7].map((seed) => phone.send(north, picture(seed))))
  expect(answers).toContainEqual(refusal(400, 'North has 6 photos'))
  expect(kept(referee)).toHaveLength(6)
})

test('a phone sends two photos at a time, and a dropped upload frees its turn', async () => {
  const { phone, north } = await tableWithPhones()
  const held = [1, 2].map(() => phone.beginSending(north, { expect: '100-continue' }))
  await Promise.all(held.map(({ call }) => once(call, 'continue')))
  expect(await phone.send(north, picture(1))).toEqual(refusal(429, 'still busy'))
  for (const { call } of held) call.destroy()
  await Promise.allSettled(held.map(({ answer }) => answer))
  await expect
    .poll(async () => (await phone.send(north, picture(1))).status, { interval: 300, timeout: 30_000 })
    .toBe(200)
})

test('photos and requests are limited for a minute', async () => {
  const { phone, north } = await tableWithPhones()
  vi.useFakeTimers({ toFake: ['Date'] })
  onTestFinished(() => void vi.useRealTimers())
  const send = () => phone.send(north, Buffer.from('x'))
  for (let sent = 0; sent < phoneLimits.photosPerMinute; sent++) expect((await send()).status).toBe(400)
  expect(await send()).toEqual(refusal(429, 'too many photos'))

  vi.advanceTimersByTime(60_000)
  expect((await send()).status).toBe(400)
  for (let asked = 1; asked < phoneLimits.requestsPerMinute; asked++)
    expect((await phone.state()).status).toBe(200)
  expect(await phone.state()).toEqual(refusal(429, 'too often'))
})

test('a failure of the laptop’s is told to the game master, not to the phone', async () => {
  const { referee, phone, north } = await tableWithPhones()
  const folder = join(referee.dataDir, 'photos')
  rmSync(folder, { recursive: true, force: true })
  writeFileSync(folder, '')
  const told = once(referee.events, 'event')
  expect(await phone.send(north, picture(1))).toEqual({
    status: 500,
    body: 'Something went wrong on the laptop. Tell the game master.',
  })
  expect(english.say((await told)[0].message)).toContain('was not kept')
})

test('a large job waits for room, and no small one overtakes it', async () => {
  const inTurn = takeTurns(3)
  const gate = Promise.withResolvers<void>()
  const started: number[] = []
  const jobs = [2, 3, 1].map((size) => inTurn(() => (started.push(size), gate.promise), size))
  expect(started).toEqual([2])
  gate.resolve()
  await Promise.all(jobs)
  expect(started).toEqual([2, 3, 1])
})

test('jobs take turns in order, and a failure frees its place', async () => {
  const inTurn = takeTurns(2)
  const gates = [0, 1, 2, 3].map(() => Promise.withResolvers<void>())
  const started: number[] = []
  const jobs = gates.map(({ promise }, index) => inTurn(() => (started.push(index), promise)))
  expect(started).toEqual([0, 1])
  gates[1].reject(new Error('dropped'))
  await expect(jobs[1]).rejects.toThrow('dropped')
  expect(started).toEqual([0, 1, 2])
})
