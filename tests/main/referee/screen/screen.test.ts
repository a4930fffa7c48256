import fc from 'fast-check'
import { expect, test } from 'vitest'
import { setBoard } from '../../../../src/main/referee/games/boggle/set-board.ts'
import { chooseGame } from '../../../../src/main/referee/games/foggle/choose-game.ts'
import { setGrid, setSeat, setTargets } from '../../../../src/main/referee/games/foggle/setup.ts'
import { closeTable } from '../../../../src/main/referee/table/tables.ts'
import { viewScreen } from '../../../../src/main/referee/screen/screen-view.ts'
import { runTimer, startRound } from '../../../../src/main/referee/tournament/rounds.ts'
import { endReveal, startReveal } from '../../../../src/main/referee/table/reveal.ts'
import { viewTable } from '../../../../src/main/referee/table/table-view.ts'
import { startTournament } from '../../../../src/main/referee/tournament/tournaments.ts'
import { handInReadings } from '../../../support/readings.ts'
import { planReveal, type Beat } from '../../../../src/shared/tournament/reveal.ts'
import { verdicts } from '../../../../src/shared/verdicts/verdict.ts'
import { board, openTestReferee, roundOf, tournamentOn } from '../../../support/referee.ts'

function table(wanted?: Parameters<typeof tournamentOn>[1]) {
  const referee = openTestReferee()
  const game = tournamentOn(referee, wanted)
  return { referee, ...game, screen: () => viewScreen(referee, game.tournamentId) }
}

const told = (beats: Beat[]) =>
  beats.map(({ kind, items, scores }) => `${kind} ${items[0].text.toLowerCase()} ${Object.values(scores)}`)

test('the dice are not sent until the timer starts or a sheet is in', () => {
  const { referee, tableId, screen, type } = table()
  const before = screen()
  setBoard(referee, tableId, board)
  expect(screen()).toEqual(before)
  runTimer(referee, roundOf(referee, tableId), 'start')
  expect(screen().round.setup).toHaveProperty('board')
  runTimer(referee, roundOf(referee, tableId), 'reset')
  expect(screen()).toEqual(before)
  type(tableId, { North: 'plant' })
  expect(screen().round.setup).toHaveProperty('board')
})

test('nor does a photo uncover them, blank or not', () => {
  const { referee, tableId, roundId, screen, idOf } = table()
  setBoard(referee, tableId, null)
  handInReadings(referee, tableId, idOf('North'), [{ star: 0.99 }])
  expect([screen().round.setup, viewTable(referee, tableId).isCovered]).toEqual([null, true])
  runTimer(referee, roundId, 'start')
  expect(viewTable(referee, tableId).isCovered).toBe(false)
})

test('a reveal is played once, before or after closing, and the ledger knows when it is over', () => {
  const { referee, tableId, screen, type, play } = table()
  setBoard(referee, tableId, board)
  expect(() => startReveal(referee, tableId)).toThrow('Nothing has been handed in')
  type(tableId, { North: 'plant' })
  endReveal(referee, tableId)
  expect(screen().reveal).toBeNull()
  runTimer(referee, screen().round.id, 'start')
  startReveal(referee, tableId)
  expect(screen().round.timer).toEqual({ state: 'paused', left: 0 })
  expect(screen().reveal).toMatchObject({ isOver: false, beats: [{ kind: 'scored' }] })
  endReveal(referee, tableId)
  closeTable(referee, tableId)
  expect(screen().reveal!.isOver).toBe(true)
  const next = play({ East: 'star' })
  expect(screen().reveal).toMatchObject({ tableId: next, isOver: false })
})

test('the sample round does not draw the screen away', () => {
  const { referee, screen, tournamentId } = table()
  startTournament(referee, { players: 'North' }, 'sample-1')
  expect(screen().newestId).toBe(tournamentId)
  expect(startTournament(referee, { players: 'North' }).tournamentId).toBe(screen().newestId)
})

test('the players’ keys wait for the timer too', () => {
  const { referee, tableId, screen, idOf } = table({ family: 'foggle' })
  chooseGame(referee, tableId, 'own-key')
  const before = screen()
  setSeat(referee, tableId, idOf('North'), { key: 27 })
  expect(screen()).toEqual(before)
  runTimer(referee, roundOf(referee, tableId), 'start')
  expect(screen().round.seats[0].key).toBe(27)
})

test('what is written is sent only once the round is closed', () => {
  const { referee, tableId, screen, type } = table()
  setBoard(referee, tableId, board)
  type(tableId, { North: 'plant' })
  const open = screen()
  expect(open.round.seats.map(({ hasHandedIn }) => hasHandedIn)).toEqual([true, false])
  expect(JSON.stringify(open)).not.toMatch(/plant/i)
  type(tableId, { North: 'trinket' })
  expect(screen()).toEqual(open)
  closeTable(referee, tableId)
  expect(JSON.stringify(screen())).toMatch(/trinket/i)
})

test('shared words go first and the longest last, and it lasts into the next round', () => {
  const { referee, tournamentId, play, screen } = table()
  play({ North: 'strikeout\nstar\nplart\nplant\nplant', East: 'trinket\nstar' })
  startRound(referee, tournamentId)
  expect(told(screen().reveal!.beats)).toEqual([
    'shared star 0,0',
    'fault plart 0,0',
    'scored plant 2,0',
    'scored trinket 2,5',
    'scored strikeout 13,5',
  ])
})

test('a Foggle tally shows the penalty and the bonus', () => {
  const { referee, tableId, screen, type } = table({ family: 'foggle' })
  setGrid(referee, tableId, '8534/3125/6498/2607')
  setTargets(referee, tableId, { key: 16 })
  type(tableId, { North: '8+5+3=16', East: '3+1+2=16' })
  closeTable(referee, tableId)
  expect(told(screen().reveal!.beats)).toEqual([
    'fault 3+1+2=16 0,-4',
    'scored 8+5+3=16 2,-4',
    'bonus  12,-4',
  ])
})

test('any round is told in under 45 seconds, and ends on its scores', () => {
  const entry = fc.record({
    text: fc.stringMatching(/^[a-h]{1,3}$/),
    verdict: fc.constantFrom(...verdicts),
    points: fc.integer({ min: -4, max: 11 }),
  })
  const hand = fc.record({
    bonus: fc.constantFrom(0, 10),
    entries: fc.array(entry, { maxLength: 60, size: 'max' }),
  })
  fc.assert(
    fc.property(fc.array(hand, { minLength: 1, maxLength: 40, size: 'max' }), (hands) => {
      const players = hands.map(({ bonus, entries }, id) => ({
        ...{ id, bonus, name: '' },
        score: entries.reduce((sum, { points }) => sum + points, bonus),
        entries: entries.map((each) => ({
          ...each,
          id: 0,
          subject: each.text,
          reason: { code: 'not-in-dictionary' },
        })),
      }))
      const beats = planReveal({ provisional: false, players })
      expect(beats.reduce((sum, { milliseconds }) => sum + milliseconds, 0)).toBeLessThan(45_000)
      expect(beats.every(({ items }) => items.length > 0)).toBe(true)
      expect(players.map(({ id }) => beats.at(-1)?.scores[id] ?? 0)).toEqual(
        players.map(({ score }) => score),
      )
    }),
    { numRuns: 40 },
  )
})
