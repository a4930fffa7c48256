import { once } from 'node:events'
import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { setBoard } from '../../../../src/main/referee/games/boggle/set-board.ts'
import { setSitting } from '../../../../src/main/referee/room/seating.ts'
import { handInPhoto } from '../../../../src/main/referee/sheets/photos.ts'
import { closeTable } from '../../../../src/main/referee/table/tables.ts'
import { startRound } from '../../../../src/main/referee/tournament/rounds.ts'
import { takeTurns } from '../../../../src/main/server/phones/throttle.ts'
import { phoneLimits } from '../../../../src/shared/phone.ts'
import { board } from '../../../support/referee.ts'
import { picture, tableWithPhones } from './phone.ts'

const refusal = (status: number, words: string) => ({ status, body: expect.stringContaining(words) })

test('a sheet goes only to a seated player in the open round', async () => {
  const { referee, game, phone, north } = await tableWithPhones()
  game.play({ North: 'trinket' })
  expect(await phone.send(north, picture(1))).toEqual(refusal(400, 'Round 1 takes no more sheets'))
  setSitting(referee, startRound(referee, game.tournamentId).tableId, game.idOf('East'), false)
  expect(await phone.send(north, picture(1))).toEqual(refusal(400, 'Round 1 takes no more sheets'))
  expect(await phone.send(game.idOf('East'), picture(1), 2)).toEqual(refusal(400, 'East is not playing'))
  expect((await phone.send(north, picture(1), 2)).status).toBe(200)
  expect(JSON.parse((await phone.state()).body).round.photos).toEqual([
    { id: expect.any(Number), playerId: north, status: 'waiting' },
  ])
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

test('what is not a whole photo is refused, and a copy does not say whose it is', async () => {
  const { referee, game, phone, north } = await tableWithPhones()
  expect(await phone.send(north, Buffer.from('%PDF-1.7'))).toEqual(refusal(400, 'not a photo'))
  expect(await phone.send(north, Buffer.from('trinket'))).toEqual(refusal(400, 'not a photo'))
  expect(await phone.send(north, picture(1).subarray(0, 700))).toEqual(refusal(400, 'cut short'))
  await handInPhoto(referee, game.tableId, { name: 'private.jpg', bytes: picture(1) }, game.idOf('East'))
  expect((await phone.send(north, picture(1))).body).toBe(
    '{"error":"This photo has been handed in already."}',
  )
})

test('an outsized photo is refused, whether or not it says its size', async () => {
  const { phone, north } = await tableWithPhones()
  const stated = phone.beginSending(north, { 'content-length': phoneLimits.photoBytes + 1 })
  stated.call.flushHeaders()
  expect(await stated.answer).toEqual(refusal(413, '25 MB'))
  const unstated = phone.beginSending(north)
  unstated.call.write(Buffer.alloc(phoneLimits.photoBytes + 1))
  expect(await unstated.answer).toEqual(refusal(413, '25 MB'))
})

test('a player has six photos at most, even when two come together', async () => {
  const { referee, phone, north } = await tableWithPhones()
  for (const seed of [1, 2, 3, 4, 5]) await phone.send(north, picture(seed))
  const answers = await Promise.all([6, 7].map((seed) => phone.send(north, picture(seed))))
  expect(answers).toContainEqual(refusal(400, 'North has 6 photos'))
  expect(referee.store.all('sheets')).toHaveLength(6)
})

test('a phone sends two photos at a time, and a dropped upload frees its turn', async () => {
  const { phone, north } = await tableWithPhones()
  const held = [1, 2].map(() => phone.beginSending(north, { expect: '100-continue' }))
  await Promise.all(held.map(({ call }) => once(call, 'continue')))
  expect(await phone.send(north, picture(1))).toEqual(refusal(429, 'still sending'))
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
    body: '{"error":"Something went wrong on the laptop. Tell the game master."}',
  })
  expect(await told).toEqual([{ kind: 'trouble', message: expect.stringContaining('was not kept') }])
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
