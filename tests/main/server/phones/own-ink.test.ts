import { loadImage } from '@napi-rs/canvas'
import { expect, test } from 'vitest'
import { recordOf } from '../../../../src/main/referee/archive/export.ts'
import { noStep, write } from '../../../../src/main/referee/core/write.ts'
import { setBoard } from '../../../../src/main/referee/games/boggle/set-board.ts'
import { setGrid, setTargets } from '../../../../src/main/referee/games/foggle/setup.ts'
import { viewUndo } from '../../../../src/main/referee/history/retrace.ts'
import { settleEntries } from '../../../../src/main/referee/sheets/entries.ts'
import { startReveal } from '../../../../src/main/referee/table/reveal.ts'
import { viewTable } from '../../../../src/main/referee/table/table-view.ts'
import { closeTable } from '../../../../src/main/referee/table/tables.ts'
import { handInReadings } from '../../../support/readings.ts'
import { board, retraceAt, scoresOf } from '../../../support/referee.ts'
import { picture, refusal, tableWithPhones } from './phone.ts'

/** The sheets here come from the laptop, so each phone needs the game master's word. */
async function withTrustedPhones(wanted) {
  const table = await tableWithPhones(wanted)
  async function phoneOf(name: string) {
    const phone = await table.phoneOf(name)
    table.door.trust(table.game.idOf(name))
    return phone
  }
  return { ...table, phoneOf }
}

async function tableWithDoubts() {
  const table = await withTrustedPhones({ players: 'North, East, South' })
  const { referee, game } = table
  setBoard(referee, game.tableId, board)
  const ink = { photo: await referee.photos.keep({ jpeg: picture(200), width: 400, height: 200 }) }
  const inks = {
    North: [{ star: 1 }, { plant: 0.6, planet: 0.38 }, { trinkets: 0.9, trinket: 0.08 }],
    East: [{ told: 0.7, toad: 0.3 }],
  }
  for (const name in inks) handInReadings(referee, game.tableId, game.idOf(name), inks[name], ink)
  const phone = await table.phoneOf('North')
  const [plant, trinket] = (await phone.view()).me.questions.map(({ id }) => id)
  return {
    ...table,
    phone,
    plant,
    trinket,
    told: referee.store.find('entries', { text: 'told' }).id,
    entry: (id: number) => referee.store.get('entries', id),
    questions: () => viewTable(referee, game.tableId).questions,
  }
}

test('a writer is shown their own doubtful ink, and no verdict, chance or other list', async () => {
  const { phone, plant, trinket, scan } = await tableWithDoubts()
  expect((await phone.view()).me.questions).toEqual([
    { id: plant, box: expect.any(Array), guesses: ['planet', 'plant'], claim: null },
    { id: trinket, box: expect.any(Array), guesses: ['trinket', 'trinkets'], claim: null },
  ])
  expect((await phone.state()).body).not.toMatch(/star|told|toad|verdict|"board|onBoard/i)
  expect((await scan().state()).body).not.toContain('plant')
  const [crop] = JSON.parse((await phone.ask(`/phone/ink?entries=${plant}`)).body)
  expect(await loadImage(crop)).toMatchObject({ width: 214, height: 64 })
})

test('a word that only the board suggests is not offered', async () => {
  const { referee, phone, plant, entry } = await tableWithDoubts()
  const candidates = [
    { text: 'planet', chance: 0.5, ink: 0.001 },
    { text: 'plane', chance: 0.3, ink: 0.2 },
    { text: 'blame', chance: 0.1, ink: 0.3 },
    { text: 'blane', chance: 0.05, ink: 0.4 },
  ]
  write(referee, noStep, () =>
    referee.store.update('entries', plant, { reading: { ...entry(plant).reading, candidates } }),
  )
  expect((await phone.view()).me.questions[0].guesses).toEqual(['blame', 'plane'])
})

test('a likely reading is taken as the writer’s, and is not what Undo takes', async () => {
  const { referee, game, phone, plant, entry, questions } = await tableWithDoubts()
  const { undo } = viewUndo(referee, game.tournamentId)
  await phone.answer(plant, 'plant')
  expect((await phone.answer(plant, ' planet ')).status).toBe(200)
  expect(entry(plant)).toMatchObject({ text: 'planet', state: 'confirmed', answeredBy: 'writer' })
  expect(questions()).not.toContain(plant)
  expect(scoresOf(referee, game.tableId).North).toBe(4)
  expect(viewUndo(referee, game.tournamentId).undo).toEqual(undo)
})

test.each(['trinket', 'strikeout', 'plant', 'tea seat'])(
  'an unlikely %s that could gain waits for the game master, and the phone cannot tell',
  async (text) => {
    const { referee, game, phone, plant, trinket, told, entry, questions } = await tableWithDoubts()
    settleEntries(referee, game.tableId, [{ id: told, text: 'told' }])
    const taken = await phone.answer(plant, 'plant')
    expect(await phone.answer(trinket, text)).toEqual(taken)
    expect((await phone.view()).me.questions.map(({ claim }) => claim)).toEqual([{ text: 'plant' }, { text }])
    expect([questions(), scoresOf(referee, game.tableId).North]).toEqual([[trinket], 3])
    expect(() => closeTable(referee, game.tableId)).toThrow('still unsure')

    settleEntries(referee, game.tableId, [{ id: trinket, text: 'trinkets' }])
    expect(entry(trinket)).toMatchObject({ text: 'trinkets', answeredBy: 'master', claim: { text } })
    expect(await phone.answer(trinket, 'trinket')).toEqual(refusal(400, 'has answered'))
    expect(JSON.stringify(recordOf(referee, game.tournamentId))).toContain(
      JSON.stringify({ claim: { text } }).slice(1, -1),
    )
    retraceAt(referee, game.tableId, 'undo')
    expect(questions()).toEqual([trinket])
  },
)

test('a claim makes a question of a doubt on which nothing seemed to hang', async () => {
  const { referee, game, phoneOf, questions } = await tableWithDoubts()
  handInReadings(referee, game.tableId, game.idOf('South'), [{ horse: 0.6, house: 0.4 }])
  const phone = await phoneOf('South')
  const [{ id }] = (await phone.view()).me.questions
  expect(questions()).not.toContain(id)
  await phone.answer(id, 'strikeout')
  expect(questions()).toContain(id)
})

test.each([
  ['blind', 'confirmed'],
  [null, 'dropped'],
])('the answer %s gains nothing, so it is taken', async (text, state) => {
  const { phone, plant, entry } = await tableWithDoubts()
  await phone.answer(plant, text)
  expect(entry(plant)).toMatchObject({ state, answeredBy: 'writer' })
})

test('disowning a wrong sum would save its penalty, so the game master looks', async () => {
  const { referee, game, north, phoneOf } = await withTrustedPhones({ family: 'foggle' })
  setGrid(referee, game.tableId, '1 2 3 4 / 5 6 7 8 / 1 2 3 4 / 5 6 7 8')
  setTargets(referee, game.tableId, { key: 6 })
  handInReadings(referee, game.tableId, north, [{ '3+4=6': 0.9, '3+4=8': 0.05 }])
  const phone = await phoneOf('North')
  const [{ id }] = (await phone.view()).me.questions
  await phone.answer(id, null)
  expect(viewTable(referee, game.tableId).questions).toEqual([id])
  await phone.answer(id, '3 + 4 = 6')
  expect(scoresOf(referee, game.tableId).North).toBe(-4)
})

test('a phone reaches no other sheet, and cannot take a name that another holds', async () => {
  const { game, phone, scan, told, entry, north } = await tableWithDoubts()
  const notYours = refusal(400, 'not among the doubtful entries on your sheet')
  for (const id of [told, 99_999]) {
    expect(await phone.answer(id, 'toad')).toEqual(notYours)
    expect(await phone.ask(`/phone/ink?entries=${id}`)).toEqual(notYours)
  }
  const nameless = scan()
  expect((await nameless.answer(told, 'toad')).status).toBe(403)
  expect(await nameless.claim(north)).toEqual(refusal(403, 'Another phone has North’s name'))
  expect(await nameless.send(north, picture(1))).toEqual(refusal(403, 'a phone of their own'))
  expect((await phone.send(game.idOf('South'), picture(1))).status).toBe(200)
  expect(entry(told)).toMatchObject({ state: 'unsure', claim: null })
})

test('the game master can answer first, switch it off, release a name, or begin the reveal', async () => {
  const { referee, game, door, phone, plant, trinket, north, phoneOf } = await tableWithDoubts()
  settleEntries(referee, game.tableId, [{ id: plant, text: 'plant' }])
  expect((await phone.answer(plant, 'planet')).status).toBe(400)
  expect((await phone.view()).me.questions.map(({ id }) => id)).toEqual([trinket])

  door.letCheckOwn(false)
  expect((await phone.view()).me.questions).toEqual([])
  expect((await phone.answer(trinket, 'trinkets')).status).toBe(403)
  expect((await phone.ask(`/phone/ink?entries=${trinket}`)).status).toBe(403)
  door.letCheckOwn(true)

  door.release(north)
  expect([(await phone.view()).me, (await phone.answer(trinket, 'trinkets')).status]).toEqual([null, 403])
  const other = await phoneOf('North')
  startReveal(referee, game.tableId)
  expect((await other.view()).me.questions).toEqual([])
  expect(await other.answer(trinket, 'trinket')).toEqual(refusal(400, 'being judged'))
})
