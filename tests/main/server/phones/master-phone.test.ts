import { loadImage } from '@napi-rs/canvas'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { noStep, write } from '../../../../src/main/referee/core/write.ts'
import { setBoard } from '../../../../src/main/referee/games/boggle/set-board.ts'
import { listSteps } from '../../../../src/main/referee/history/step-view.ts'
import { settleEntries } from '../../../../src/main/referee/sheets/entries.ts'
import { viewTable } from '../../../../src/main/referee/table/table-view.ts'
import { startReveal } from '../../../../src/main/referee/table/reveal.ts'
import { changeEntrant } from '../../../../src/main/referee/tournament/players.ts'
import { questionsDue, stageOf } from '../../../../src/renderer/phone/master/stage.ts'
import { english } from '../../../../src/shared/messages/words.ts'
import { handInReadings } from '../../../support/readings.ts'
import { board, scoresOf, untilRead } from '../../../support/referee.ts'
import { inRoom, picture, refusal, scriptedTable, stopClock } from './phone.ts'

const atFirst = { goesOnWithout: false, passed: [] }
const stageOn = async (camera, choices = atFirst) => stageOf(await camera.view(), choices)
const totalsOn = async (camera) => (await camera.view()).standings.rows.map(({ total }) => total)
const labelsOf = ({ choices }) => choices.map(({ label }) => english.say(label))

test('the game master’s phone runs a round alone, and each step bears its name', async () => {
  const { referee, game, camera, photoOf, read, north } = await scriptedTable()
  const pass = stopClock()
  expect(await stageOn(camera)).toBe('start')
  await camera.order({ kind: 'dice', tableId: game.tableId, text: board })
  await camera.order({ kind: 'timer', action: 'start' })
  expect(await stageOn(camera)).toBe('writing')
  pass(180_000)
  expect(await stageOn(camera)).toBe('photo')

  const sheets = [{ inks: [{ star: 1 }, { plant: 0.6, planet: 0.38 }] }, { inks: [{ told: 1 }] }]
  await camera.send(null, photoOf(...sheets))
  await read()
  const whose = (await camera.view()).questions.filter(({ playerIds }) => playerIds)
  await camera.reply(whose[0].key, { playerId: north })
  await camera.reply(whose[1].key, { playerId: game.idOf('East') })
  await read()

  const [word] = (await camera.view()).questions
  expect([english.say(word.title), english.say(word.detail), labelsOf(word)]).toEqual([
    'What did North write?',
    '1 point for North hangs on it.',
    ['plant', 'planet', 'Leave it out'],
  ])
  const [[ink]] = JSON.parse((await camera.ask(`/phone/master/pictures?keys=${word.key}`)).body)
  expect(await loadImage(ink)).toMatchObject({ width: 214, height: 64 })
  await camera.reply(word.key, { choice: 'text:planet' })
  expect(await camera.order({ kind: 'next-round' })).toEqual(refusal(400, 'not been revealed'))
  expect(await stageOn(camera)).toBe('ready')

  await camera.order({ kind: 'reveal' })
  expect([await stageOn(camera), await totalsOn(camera)]).toEqual(['reveal', [0, 0]])
  await camera.order({ kind: 'end-reveal' })
  expect([await stageOn(camera), await totalsOn(camera)]).toEqual(['standings', [4, 1]])
  await Promise.all([camera.order({ kind: 'next-round' }), camera.order({ kind: 'next-round' })])
  expect([(await camera.view()).round, game.totals()]).toEqual([2, { North: 4, East: 1 }])
  const authors = listSteps(referee, game.tournamentId).steps.map(
    ({ id }) => referee.store.get('steps', id).author.kind,
  )
  expect(new Set(authors)).toEqual(new Set(['camera']))
})

async function tableWithDoubt(wanted?) {
  const table = await scriptedTable(wanted)
  const { referee, game, north } = table
  setBoard(referee, game.tableId, board)
  const photo = await referee.photos.keep({ jpeg: picture(200), width: 400, height: 200 })
  handInReadings(referee, game.tableId, north, [{ plant: 0.6, planet: 0.38 }], { photo })
  return { ...table, photo, plant: referee.store.find('entries', { text: 'plant' }).id }
}

test('it shows nothing of the lists while anyone has time left, nor with an hourglass before its own photo', async () => {
  const { referee, game, camera, plant } = await tableWithDoubt()
  const pass = stopClock()
  expect(questionsDue(await camera.view(), atFirst)).toEqual([])
  changeEntrant(referee, game.tournamentId, game.idOf('East'), { extraSeconds: 60 })
  await camera.order({ kind: 'timer', action: 'start' })
  for (const action of ['pause', 'start']) {
    pass(200_000)
    await camera.order({ kind: 'timer', action })
    expect((await camera.state()).body).not.toContain('plant')
    expect((await camera.ask(`/phone/master/pictures?keys=ink-${plant}`)).body).toBe('[[]]')
    expect((await camera.reply(`ink-${plant}`, { choice: 'text:plant' })).status).toBe(400)
  }
  pass(40_000)
  expect([await stageOn(camera), await stageOn(camera, { ...atFirst, goesOnWithout: true })]).toEqual([
    'photo',
    'questions',
  ])
})

test('an answer can be typed and undone, and never overrides one from the laptop', async () => {
  const { referee, game, camera, plant } = await tableWithDoubt()
  await camera.reply(`ink-${plant}`, { text: 'strikeout' })
  expect(scoresOf(referee, game.tableId).North).toBe(11)
  await camera.order({ kind: 'undo', stepId: (await camera.view()).undo.stepId })
  expect((await camera.view()).questionCount).toBe(1)
  settleEntries(referee, game.tableId, [{ id: plant, text: 'plant' }])
  expect(await camera.reply(`ink-${plant}`, { choice: 'text:planet' })).toEqual(
    refusal(400, 'settled meanwhile'),
  )
  await camera.order({ kind: 'undo', stepId: listSteps(referee, game.tournamentId).steps[0].id })
  expect(scoresOf(referee, game.tableId).North).toBe(2)
})

test('sheets whose players the reader proposes are confirmed with one tap', async () => {
  const { referee, game, camera, photoOf, read } = await scriptedTable({ players: 'North, East, South' })
  setBoard(referee, game.tableId, board)
  const sheets = [
    { name: 'East', isNameUnsure: true, inks: [{ plant: 1 }] },
    { name: 'North', isNameUnsure: true, inks: [{ told: 1 }] },
  ]
  await camera.send(null, photoOf(...sheets))
  await read()
  const [all] = questionsDue(await camera.view(), atFirst)
  expect(all.captions.map(english.say)).toEqual(['East', 'North'])
  expect(questionsDue(await camera.view(), { ...atFirst, passed: [all.key] })[0].playerIds).toHaveLength(3)
  await camera.reply(all.key, { choice: 'yes' })
  expect(scoresOf(referee, game.tableId)).toMatchObject({ North: 1, East: 2 })
})

test('a doubtful die is asked before the words, and takes one face', async () => {
  const { referee, game, camera, photo } = await tableWithDoubt()
  const tray = { photo, doubts: [{ die: 1, faces: ['t', 'l'] }] }
  write(referee, noStep, () => referee.store.update('tables', game.tableId, { tray }))
  const [die] = (await camera.view()).questions
  expect([english.say(die.detail), labelsOf(die)]).toEqual(['It lies in row 1, column 2.', ['T', 'L']])
  expect(await camera.reply(die.key, { text: 'a b' })).toEqual(refusal(400, 'one die'))
  await camera.reply(die.key, { choice: 'face:l' })
  expect(referee.store.get('tables', game.tableId)).toMatchObject({
    tray: { doubts: [] },
    setup: { board: { 1: 'l' } },
  })
})

test('Foggle gets its grid and key from the phone, and a ruling on a sum that cannot be read', async () => {
  const { referee, game, camera } = await scriptedTable({ family: 'foggle' })
  const { tableId } = game
  await camera.order({ kind: 'dice', tableId, text: '8534312564982607' })
  expect((await camera.view()).tables).toMatchObject([{ hasDice: true, problem: expect.anything() }])
  expect((await camera.order({ kind: 'dice', tableId, text: null })).status).toBe(400)
  await camera.order({ kind: 'key', tableId, key: 16 })
  game.type(tableId, { North: '8+5+3=16', East: '8+(5+=16' })
  const [ruling] = (await camera.view()).questions
  expect(labelsOf(ruling)).toEqual(['It counts', 'It does not'])
  await camera.reply(ruling.key, { choice: 'refuse' })
  expect([await stageOn(camera), viewTable(referee, tableId).result.provisional]).toEqual(['ready', false])
})

test('the round that wins the game is closed from the phone, and no other is started', async () => {
  const { referee, game, camera } = await scriptedTable({ goal: { kind: 'rounds', rounds: 1 } })
  setBoard(referee, game.tableId, board)
  game.type(game.tableId, { East: 'plant' })
  for (const kind of ['reveal', 'end-reveal', 'next-round'])
    expect((await camera.order({ kind })).status).toBe(200)
  expect([game.winners(), game.view().rounds.length, (await camera.view()).isOver]).toEqual([
    ['East'],
    1,
    true,
  ])
})

test('a player’s link gives no orders and sees no questions', async () => {
  const { phone, plant } = await tableWithDoubt()
  const answers = [
    await phone.order({ kind: 'timer', action: 'start' }),
    await phone.reply(`ink-${plant}`, { choice: 'text:planet' }),
    await phone.ask(`/phone/master/pictures?keys=ink-${plant}`),
  ]
  expect(answers.map(({ status }) => status)).toEqual([403, 403, 403])
})

const inks = fc.array(
  fc.constantFrom({ star: 1 }, { told: 1 }, { plant: 0.6, planet: 0.38 }, { seal: 0.5, seam: 0.5 }),
  {
    maxLength: 6,
  },
)
const sheet = fc.record({ name: fc.constantFrom(undefined, 'North', 'East', 'South', 'West'), inks })

test('whatever was handed in and however it is answered, the phone comes to the next round', async () => {
  const evening = fc.record({
    sheets: fc.array(sheet, { minLength: 1, maxLength: 4 }),
    picks: fc.infiniteStream(fc.nat()),
    isRoom: fc.boolean(),
    isRevealedEarly: fc.boolean(),
  })
  const property = fc.asyncProperty(evening, async ({ sheets, picks, isRoom, isRevealedEarly }) => {
    const players = 'North, East, South, West'
    const { referee, game, camera, photoOf } = await scriptedTable({
      players,
      ...(isRoom && inRoom({ tableSize: 2 })),
    })
    const tableIds = game.view().rounds[0].tables.map(({ id }) => id)
    for (const tableId of tableIds) {
      setBoard(referee, tableId, board)
      const [{ name }] = viewTable(referee, tableId).seats
      game.type(tableId, { [name]: 'seat' })
    }
    if (isRevealedEarly) startReveal(referee, tableIds[0])
    await camera.send(null, photoOf(...sheets))
    const choices = { goesOnWithout: false, passed: [] }
    const pick = (items) => items[picks.next().value % items.length]
    for (let move = 0; move < 80; move++) {
      for (const tableId of tableIds) await untilRead(referee, tableId)
      const view = await camera.view()
      if (view.round === 2) return referee.close()
      const stage = stageOf(view, choices)
      const kind = { ready: 'reveal', reveal: 'end-reveal', standings: 'next-round' }[stage]
      if (kind) expect(await camera.order({ kind })).toMatchObject({ status: 200 })
      else if (stage === 'questions') {
        const [{ key, choices: offered, playerIds = [] }] = questionsDue(view, choices)
        const replies = [
          ...offered.map(({ id }) => ({ choice: id })),
          ...playerIds.map((playerId) => ({ playerId })),
        ]
        expect(await camera.reply(key, pick(replies))).toMatchObject({ status: 200 })
      } else choices.goesOnWithout = true
    }
    throw new Error('The round never ended')
  })
  await fc.assert(property, { numRuns: 8 })
})
