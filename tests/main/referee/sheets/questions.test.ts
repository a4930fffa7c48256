import { expect, test } from 'vitest'
import { recordOf } from '../../../../src/main/referee/archive/export.ts'
import { rule } from '../../../../src/main/referee/rulings/rulings.ts'
import {
  setCheckEverything,
  settleEntries,
  settleOwnEntry,
} from '../../../../src/main/referee/sheets/entries.ts'
import { viewTable } from '../../../../src/main/referee/table/table-view.ts'
import { closeTable } from '../../../../src/main/referee/table/tables.ts'
import { setBoard } from '../../../../src/main/referee/games/boggle/set-board.ts'
import { startRound } from '../../../../src/main/referee/tournament/rounds.ts'
import { isMistake, tipFor } from '../../../../src/main/reports/feedback-notes.ts'
import { planReveal } from '../../../../src/shared/tournament/reveal.ts'
import { handInReadings, type Inks } from '../../../support/readings.ts'
import {
  board,
  entryOf,
  openTestReferee,
  retraceAt,
  scoresOf,
  tournamentOn,
} from '../../../support/referee.ts'

function table(north: Inks, wanted?: Parameters<typeof tournamentOn>[1]) {
  const referee = openTestReferee()
  const game = tournamentOn(referee, wanted)
  const { tableId } = game
  setBoard(referee, tableId, board)
  handInReadings(referee, tableId, game.idOf('North'), north)
  const entries = () => viewTable(referee, tableId).sheets.flatMap((sheet) => sheet.entries)
  return {
    ...game,
    referee,
    entries,
    entry: (text: string) => entryOf(referee, tableId, text),
    asked: () =>
      viewTable(referee, tableId).questions.map((id) => entries().find((entry) => entry.id === id)!.text),
  }
}

const horse = { horse: 0.6, house: 0.39 }

test('questions go by the points at stake, and the rest is judged unchecked', () => {
  const { referee, tableId, asked, entry, entries, idOf } = table([
    { star: 0.6, stir: 0.39 },
    horse,
    { trinket: 0.7, trivet: 0.29 },
  ])
  expect(asked()).toEqual(['trinket', 'star'])
  expect(entries()[2]).toMatchObject({
    stakes: [{ player: idOf('North'), points: 5 }],
    guesses: [
      { text: 'trinket', onBoard: true },
      { text: 'trivet', onBoard: false },
    ],
  })
  expect(entry('horse')).toMatchObject({ verdict: 'not-on-board', unchecked: true })
  expect([isMistake(entry('horse')), tipFor([entry('horse')])]).toEqual([false, undefined])
  expect(planReveal(viewTable(referee, tableId).result!)).toEqual([])
})

test('an answer leaves every reading as the ink gave it, and says who gave it', () => {
  const { referee, tableId, asked, entry, entries, idOf } = table([
    { star: 0.6, stir: 0.39 },
    { told: 0.6, toll: 0.39 },
  ])
  const readings = () => referee.store.all('entries').map(({ reading }) => reading)
  const before = readings()
  const [star, told] = [entry('star').id, entry('told').id]
  settleEntries(referee, tableId, [{ id: star, text: 'stir' }])
  expect(asked()).toEqual(['told'])
  expect(() => settleOwnEntry(referee, tableId, idOf('North'), { id: star, text: 'star' })).toThrow(
    'answered already',
  )
  expect(() => settleOwnEntry(referee, tableId, idOf('East'), { id: told, text: 'toll' })).toThrow(
    'not on your sheet',
  )
  settleOwnEntry(referee, tableId, idOf('North'), { id: told, text: 'told' })
  expect(entries().map(({ answeredBy }) => answeredBy)).toEqual(['master', 'writer'])
  expect(recordOf(referee, 1).rounds[0].tables[0].sheets[0].entries[1].answeredBy).toBe('writer')
  expect(readings()).toEqual(before)
  expect(retraceAt(referee, tableId, 'undo')).toContain('stir')
})

test('an unchecked entry does not bar closing, and a correction that gives it a stake asks again', () => {
  const { referee, tableId, asked, entry, type, view } = table([{ star: 0.6, stir: 0.39 }], {
    players: 'North, East, South',
  })
  type(tableId, { East: 'star', South: 'star' })
  expect(asked()).toEqual([])
  closeTable(referee, tableId)
  expect(view().rounds[0].provisional).toBe(false)

  const souths = viewTable(referee, tableId).result!.players[2].entries[0]
  settleEntries(referee, tableId, [{ id: souths.id, text: 'seat' }])
  expect([asked(), view().rounds[0].provisional]).toEqual([['star'], true])
  retraceAt(referee, tableId, 'undo')
  expect([asked(), entry('star').unchecked]).toEqual([[], true])
})

test('a ruling in a later round brings back a question about another guess', () => {
  const { referee, tableId, asked, play } = table([{ horse: 0.6, plart: 0.39 }])
  closeTable(referee, tableId)
  const later = play({ East: 'plart' })
  rule(referee, later, {
    entryId: entryOf(referee, later, 'plart').id,
    decision: 'allow',
    scope: 'tournament',
  })
  expect(asked()).toEqual(['horse'])
})

test('ruling on an unchecked entry confirms it as it was shown', () => {
  const { referee, tableId, entry } = table([{ plart: 0.6, house: 0.39 }])
  rule(referee, tableId, { entryId: entry('plart').id, decision: 'allow', scope: 'round' })
  expect([scoresOf(referee, tableId).North, entry('plart').unchecked]).toEqual([2, undefined])
})

test('a penalty is never given unchecked', () => {
  const { referee, tableId, asked } = table([horse], { options: { invalidPoints: -1 } })
  expect([asked(), scoresOf(referee, tableId).North]).toEqual([['horse'], 0])
})

test('“Check everything” asks about every doubt, and lasts into the next round', () => {
  const { referee, tableId, tournamentId, asked } = table([horse, { planet: 0.999 }])
  setCheckEverything(referee, tableId, true)
  expect(asked()).toEqual(['horse'])
  expect(() => closeTable(referee, tableId)).toThrow('still unsure')
  closeTable(referee, tableId, true)
  expect(viewTable(referee, startRound(referee, tournamentId).tableId).checkEverything).toBe(true)
})
