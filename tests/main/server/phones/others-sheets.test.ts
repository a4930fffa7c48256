// One phone never reaches another player.
import { expect, test } from 'vitest'
import { setBoard } from '../../../../src/main/referee/games/boggle/set-board.ts'
import { assignSheet } from '../../../../src/main/referee/sheets/sheets.ts'
import { phoneSwitchRoutes } from '../../../../src/main/server/phones/switch.ts'
import { board, scoresOf } from '../../../support/referee.ts'
import { newKey, phoneAt, refusal, scriptedTable } from './phone.ts'

const names = ['North', 'East', 'South', 'West']
const doubtful = { inks: [{ plant: 0.6, planet: 0.38 }] }

test('of four named sheets from one phone, those for names on other phones wait for the game master', async () => {
  const { referee, game, phoneOf, photoOf, read, north } = await scriptedTable({ players: names.join() })
  setBoard(referee, game.tableId, board)
  const [phone, east] = [await phoneOf('North'), await phoneOf('East'), await phoneOf('South')]
  const id = newKey()
  const words = ['star', 'trinket', 'plant', 'told']
  await phone.send(north, photoOf(...names.map((name, seat) => ({ name, inks: [{ [words[seat]]: 1 }] }))), {
    id,
  })
  await read()
  const sheets = referee.store.all('sheets')
  expect(sheets.map(({ playerId }) => playerId)).toEqual([north, null, null, game.idOf('West')])
  expect(scoresOf(referee, game.tableId)).toEqual({ North: 1, East: 0, South: 0, West: 1 })
  expect((await east.view()).me.hasHandedIn).toBe(false)

  assignSheet(referee, sheets[1].id, game.idOf('East'))
  expect((await east.view()).me.hasHandedIn).toBe(true)
  expect(await phone.takeBack(id)).toEqual(refusal(400, 'begun to judge'))
  expect(scoresOf(referee, game.tableId).East).toBe(5)
})

test('one tap on a wrong name shows none of its ink, and can be put right', async () => {
  const { referee, game, phoneOf, photoOf, read, scan, north } = await scriptedTable()
  setBoard(referee, game.tableId, board)
  await (await phoneOf('East')).send(north, photoOf(doubtful))
  await read()
  const [{ id }] = referee.store.all('entries')
  const phone = scan()
  await phone.claim(north)
  expect((await phone.view()).me).toMatchObject({ questions: [], awaitsTrust: true })
  expect((await phone.state()).body).not.toContain('plant')
  const tries = [
    await phone.ask(`/phone/ink?entries=${id}`),
    await phone.answer(id, 'plant'),
    await phone.ask(`/phone/sheets/${referee.store.all('sheets')[0].id}/photo`),
  ]
  expect(tries.map(({ status }) => status)).toEqual([400, 400, 400])
  expect((await phone.claim(null)).status).toBe(200)
})

test('the game master’s word shows the ink to that phone, for as long as it keeps the name', async () => {
  const { referee, game, photoOf, read, north } = await scriptedTable()
  const routes = phoneSwitchRoutes(referee)
  const put = (path: string, json = {}) =>
    routes.request(path, {
      method: 'PUT',
      body: JSON.stringify(json),
      headers: { 'content-type': 'application/json' },
    })
  const link = async () => (await (await routes.request('/')).json()).link
  await put('/', { tournamentId: game.tournamentId })
  setBoard(referee, game.tableId, board)
  await phoneAt((await link()).cameraUrl).send(null, photoOf({ name: 'North', ...doubtful }))
  await read()
  const phone = phoneAt((await link()).url)
  const seen = async () => [(await link()).waitingIds, (await phone.view()).me.questions.length]

  await phone.claim(north)
  expect(await seen()).toEqual([[north], 0])
  await put(`/names/${north}/trust`)
  expect(await seen()).toEqual([[], 1])
  await phone.claim(game.idOf('East'))
  await phone.claim(north)
  expect(await seen()).toEqual([[north], 0])
  await put('/checking', { checksOwn: false })
  expect(await seen()).toEqual([[], 0])
})

test('a phone sees the ink of the sheet that it sent, without asking', async () => {
  const { referee, game, door, phoneOf, photoOf, read, north } = await scriptedTable()
  setBoard(referee, game.tableId, board)
  const phone = await phoneOf('North')
  await phone.send(north, photoOf(doubtful))
  await read()
  expect([(await phone.view()).me.questions.length, door.status().link.waitingIds]).toEqual([1, []])
})
