// What a person handed in, settled or saw outlives the changes around it.
import { expect, it, onTestFinished } from 'vitest'
import { setBoard } from '../../../../src/main/referee/games/boggle/set-board.ts'
import { chooseGame } from '../../../../src/main/referee/games/foggle/choose-game.ts'
import { setGrid, setSeat } from '../../../../src/main/referee/games/foggle/setup.ts'
import { viewUndo } from '../../../../src/main/referee/history/retrace.ts'
import { listSteps } from '../../../../src/main/referee/history/step-view.ts'
import { openReferee } from '../../../../src/main/referee/open.ts'
import { handInShot } from '../../../../src/main/referee/phones/shots.ts'
import { movePlayer } from '../../../../src/main/referee/room/moves.ts'
import { rule } from '../../../../src/main/referee/rulings/rulings.ts'
import { handInPhoto } from '../../../../src/main/referee/sheets/photos.ts'
import { addMissedEntry, joinEntry } from '../../../../src/main/referee/sheets/second-look.ts'
import { endReveal } from '../../../../src/main/referee/table/reveal.ts'
import { viewTable } from '../../../../src/main/referee/table/table-view.ts'
import { closeTable } from '../../../../src/main/referee/table/tables.ts'
import { english } from '../../../../src/shared/messages/words.ts'
import { oneTable } from '../../../../src/shared/tournament/arrangement.ts'
import {
  board,
  entryOf,
  nameOfStep,
  retraceIn,
  scoresOf,
  temporaryFolder,
  tournamentOn,
} from '../../../support/referee.ts'
import { scriptedReader } from '../../../support/scripted-reader.ts'
import { untilQuiet } from './commands.ts'

function evening(wanted = {}) {
  const { reader, photoOf } = scriptedReader()
  const referee = openReferee({ dataDir: temporaryFolder(), reader })
  onTestFinished(() => referee.close())
  const game = tournamentOn(referee, wanted)
  const photo = (...words) => photoOf({ inks: words.map((word) => ({ [word]: 1 })) })
  return {
    ...{ referee, photo, photoOf, ...game },
    textsAt: (tableId) =>
      viewTable(referee, tableId).sheets.flatMap(({ entries }) => entries.map(({ text }) => text)),
    async handIn(tableId, name, ...words) {
      await handInPhoto(referee, tableId, { name: 'photo.jpg', bytes: photo(...words) }, game.idOf(name))
      await untilQuiet(referee)
    },
    async retrace(...directions) {
      for (const direction of directions)
        expect(retraceIn(referee, game.tournamentId, direction)).not.toBeNull()
      await untilQuiet(referee)
    },
  }
}

it.each(['photo', 'list'])('brings a %s back with the new table that it was handed in at', async (kind) => {
  const { referee, roundId, tableId, idOf, view, type, handIn, retrace, textsAt } = evening({
    players: 'North, East, South, West, Eve, Bob',
    arrangement: { ...oneTable, tableSize: 3, seating: 'keep', sharedBoard: true },
  })
  setBoard(referee, tableId, board)
  movePlayer(referee, roundId, { playerId: idOf('North'), tableId: null })
  const added = view().rounds[0].tables.at(-1).id
  if (kind === 'photo') await handIn(added, 'North', 'planet', 'star')
  else type(added, { North: 'planet star' })
  await retrace('undo', 'undo')
  expect(view().rounds[0].tables).toHaveLength(2)
  await retrace('redo', 'redo')
  expect(textsAt(added)).toEqual(['planet', 'star'])
})

it('keeps two pieces joined through a correction of the dice, and through its undoing', async () => {
  const { referee, tableId, idOf, photoOf, retrace, textsAt } = evening()
  setBoard(referee, tableId, board)
  const boxes = [
    [0, 0, 90, 50],
    [100, 0, 90, 50],
    [0, 60, 200, 50],
  ]
  const bytes = photoOf({ inks: [{ rat: 1 }, { ion: 1 }, { told: 1 }], boxes })
  await handInPhoto(referee, tableId, { name: 'photo.jpg', bytes }, idOf('North'))
  await untilQuiet(referee)
  await joinEntry(referee, entryOf(referee, tableId, 'rat').id)
  expect(textsAt(tableId)).toEqual(['ration', 'told'])
  setBoard(referee, tableId, board.replace('M', 'B'), true)
  await untilQuiet(referee)
  expect(textsAt(tableId)).toEqual(['ration', 'told'])
  await retrace('undo')
  expect(textsAt(tableId)).toEqual(['ration', 'told'])
  await retrace('undo')
  expect(textsAt(tableId)).toEqual(['rat', 'ion', 'told'])
})

it('keeps the rulings on sums when two players’ keys are swapped', () => {
  const { referee, tableId, idOf, type } = evening({ family: 'foggle' })
  const giveKeys = (...keys) =>
    ['North', 'East'].forEach((name, at) => setSeat(referee, tableId, idOf(name), { key: keys[at] }))
  chooseGame(referee, tableId, 'own-key')
  setGrid(referee, tableId, '8534/3125/6498/2607')
  giveKeys(16, 28)
  type(tableId, { North: '3+1x5+2=28', East: '8+5+3=16' })
  for (const [text, decision] of [
    ['3+1x5+2=28', 'allow'],
    ['8+5+3=16', 'allow'],
  ])
    rule(referee, tableId, { entryId: entryOf(referee, tableId, text).id, decision, scope: 'round' })
  giveKeys(28, 17)
  expect(scoresOf(referee, tableId)).toEqual({ North: 12, East: 12 })
})

it('leaves a reveal seen when closing is undone', async () => {
  const { referee, tableId, type, retrace } = evening()
  setBoard(referee, tableId, board)
  type(tableId, { North: 'planet' })
  closeTable(referee, tableId, true)
  endReveal(referee, tableId)
  await retrace('undo')
  expect(viewTable(referee, tableId)).toMatchObject({ closedAt: null, reveal: 'over' })
})

it('gives Undo the game master’s own step, and not a hand-in that has just arrived', async () => {
  const { referee, tournamentId, tableId, idOf, type, photo, retrace, textsAt } = evening()
  setBoard(referee, tableId, board)
  type(tableId, { North: 'planet' })
  const playerId = idOf('East')
  const handset = { tournamentId, isCamera: false, playerId, phone: 'East’s', reservedIds: [] }
  await handInShot(referee, handset, { id: 'first', round: 1, playerId }, photo('star'))
  await untilQuiet(referee)
  expect(english.say(listSteps(referee, tournamentId).steps[0].by)).toBe('East’s phone')
  expect(nameOfStep(viewUndo(referee, tournamentId).undo)).toMatch(/^Type/)
  await retrace('undo')
  expect(textsAt(tableId)).toEqual(['star'])
})

it('takes back an entry that was added to an unreadable photo, which has been read for other dice since', async () => {
  const { referee, tableId, handIn, retrace, textsAt } = evening()
  const sheet = () => viewTable(referee, tableId).sheets[0]
  setBoard(referee, tableId, board)
  await handIn(tableId, 'North')
  await addMissedEntry(referee, sheet().id, 400, 10)
  setBoard(referee, tableId, board.replace('M', 'B'), true)
  await untilQuiet(referee)
  await retrace('undo', 'undo')
  expect([textsAt(tableId), sheet().status]).toEqual([[], 'failed'])
  await retrace('redo', 'redo')
  expect([textsAt(tableId), sheet().status]).toEqual([['ration'], 'read'])
})
