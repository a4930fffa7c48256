import { expect, test } from 'vitest'
import { recordOf } from '../../../../src/main/referee/archive/export.ts'
import { setBoard } from '../../../../src/main/referee/games/boggle/set-board.ts'
import { setGrid, setTargets } from '../../../../src/main/referee/games/foggle/setup.ts'
import { listSteps } from '../../../../src/main/referee/history/step-view.ts'
import { letPlayOnPhone } from '../../../../src/main/referee/phones/typed-list.ts'
import { startReveal } from '../../../../src/main/referee/table/reveal.ts'
import { changeEntrant } from '../../../../src/main/referee/tournament/players.ts'
import { runTimer, startRound } from '../../../../src/main/referee/tournament/rounds.ts'
import { board, retraceIn, scoresOf } from '../../../support/referee.ts'
import { phoneAt, refusal, scriptedTable, stopClock } from './phone.ts'

async function playing(wanted?) {
  const table = await scriptedTable(wanted)
  const { referee, game, north } = table
  if (!wanted?.family) setBoard(referee, game.tableId, board)
  letPlayOnPhone(referee, game.tournamentId, north, true)
  const phone = await table.phoneOf('North')
  return {
    ...{ ...table, phone, pass: stopClock() },
    timer: (action) => runTimer(referee, game.roundId, action),
    pad: async (on = phone) => (await on.view()).me.pad,
  }
}

const tooLate = refusal(400, 'after the time was up')

test('only a player whom the game master allows can type, and sees the dice only while the timer runs', async () => {
  const { referee, game, phone, phoneOf, timer, pad, north } = await playing()
  const east = await phoneOf('East')
  expect([(await pad()).deal, await phone.write('star')]).toEqual([null, refusal(400, 'had not started')])
  timer('start')
  expect((await pad()).deal.setup.board.join('')).toBe('strieankploemdut')
  expect([await pad(east), await east.write('star')]).toEqual([null, refusal(400, 'has not allowed')])
  timer('pause')
  expect((await pad()).deal).toBeNull()
  expect(recordOf(referee, game.tournamentId).players.map(({ playsOnPhone }) => playsOnPhone)).toEqual([
    true,
    false,
  ])
  letPlayOnPhone(referee, game.tournamentId, north, false)
  expect([await pad(), (await phone.write('star')).status]).toEqual([null, 400])
})

test('the laptop keeps the list as it grows, once, and says the same to a good word and a bad one', async () => {
  const { referee, game, door, phone, timer, pad } = await playing()
  timer('start')
  const answers = []
  for (const text of ['star', 'zebra', 'STAR', 'told plant', 'plant', 'seat'])
    answers.push(await phone.write(text))
  for (const text of ['seat', 'seat']) answers.push(await phone.write(text, { isTakenBack: true }))
  expect(new Set(answers.map(({ body }) => body))).toEqual(new Set(['{}']))
  game.type(game.tableId, { East: 'star', North: 'trinket' })
  expect((await phone.state()).body).not.toMatch(/verdict|trinket/)

  await door.switchOff()
  await door.switchOn(game.tournamentId)
  const again = phoneAt(door.status().link.url, phone.key)
  await again.claim(game.idOf('North'))
  expect((await pad(again)).entries).toEqual(['star', 'zebra', 'told', 'plant'])
  expect(scoresOf(referee, game.tableId)).toEqual({ North: 8, East: 0 })
})

test('the laptop’s clock ends the list, with a moment for a word that was on its way, and later for one with more time', async () => {
  const { referee, game, phone, phoneOf, timer, pass, pad } = await playing()
  letPlayOnPhone(referee, game.tournamentId, game.idOf('East'), true)
  changeEntrant(referee, game.tournamentId, game.idOf('East'), { extraSeconds: 60 })
  const east = await phoneOf('East')
  timer('start')
  pass(180_900)
  expect((await phone.write('star')).status).toBe(200)
  pass(100)
  expect([await phone.write('plant'), await phone.write('star', { isTakenBack: true })]).toEqual([
    tooLate,
    tooLate,
  ])
  pass(50_000)
  await east.write('plant')
  expect(() => startReveal(referee, game.tableId)).toThrow('East still has time')
  expect((await east.write('plant')).status).toBe(200)
  timer('finish')
  expect(await east.write('told')).toEqual(tooLate)
  expect([(await pad()).entries, (await pad(east)).entries]).toEqual([['star'], ['plant']])
})

test('without a timer the list is open until the reveal, and a slow word never lands in the next round', async () => {
  const { referee, game, phone, pass, pad } = await playing({
    options: { timed: false, targetWords: ['trinket'] },
  })
  expect((await phone.state()).body).not.toContain('trinket')
  pass(86_400_000)
  expect(await pad()).toMatchObject({ clock: null, deal: expect.anything() })
  expect((await phone.write('star')).status).toBe(200)
  startReveal(referee, game.tableId)
  expect([await pad(), await phone.write('plant')]).toEqual([null, tooLate])
  game.play({})
  startRound(referee, game.tournamentId)
  expect([await phone.write('plant'), (await pad()).entries]).toEqual([tooLate, []])
})

test('another phone under the same name sees and changes the list only once the game master agrees', async () => {
  const { door, phone, phoneOf, timer, pad, north } = await playing()
  timer('start')
  await phone.write('trinket')
  await phone.claim(null)
  const other = await phoneOf('North')
  await other.write('trinket', { isTakenBack: true })
  expect((await other.state()).body).not.toContain('trinket')
  expect([(await other.view()).me.awaitsTrust, door.status().link.waitingIds]).toEqual([true, [north]])
  door.trust(north)
  await other.write('star')
  expect((await pad(other)).entries).toEqual(['trinket', 'star'])
})

test('the list is one step, which Undo leaves alone and History takes back and restores whole', async () => {
  const { referee, game, phone, timer, pad } = await playing()
  timer('start')
  const steps = () => listSteps(referee, game.tournamentId).steps
  const before = steps().length
  for (const text of ['star', 'plant', 'told']) await phone.write(text)
  expect(steps()).toHaveLength(before + 1)
  const [{ id }] = steps()
  retraceIn(referee, game.tournamentId, 'undo', id)
  expect((await pad()).entries).toEqual([])
  retraceIn(referee, game.tournamentId, 'redo', id)
  expect((await pad()).entries).toEqual(['star', 'plant', 'told'])
})

test('sums from the keypad are judged as written, and one who found nothing can say so after the time', async () => {
  const { referee, game, phone, phoneOf, timer, pass, camera } = await playing({ family: 'foggle' })
  setGrid(referee, game.tableId, '8534/3125/6498/2607')
  setTargets(referee, game.tableId, { key: 10 })
  letPlayOnPhone(referee, game.tournamentId, game.idOf('East'), true)
  timer('start')
  for (const text of ['8+5−3=10', '−3+5+8=10', '8+5=13,13+3=10']) await phone.write(text)
  pass(200_000)
  expect((await (await phoneOf('East')).write(undefined)).status).toBe(200)
  expect((await phone.view()).me.pad.entries).toEqual(['8+5−3=10', '−3+5+8=10', '8+5=13,13+3=10'])
  expect([(await camera.view()).tables[0].missingIds, scoresOf(referee, game.tableId).East]).toEqual([[], 0])
})
