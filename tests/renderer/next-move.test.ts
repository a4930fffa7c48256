import fc from 'fast-check'
import { expect, it } from 'vitest'
import {
  dueStep,
  mayRevealUnasked,
  missingAt,
  nextMove,
  unfinishedIn,
} from '../../src/renderer/play/next-move.ts'

const players = [1, 2, 3]
const sheet = fc.record({
  playerId: fc.constantFrom(...players, null),
  status: fc.constantFrom('read', 'read', 'waiting', 'failed', 'cancelled'),
  photo: fc.constantFrom({}, {}, null),
  message: fc.constantFrom(null, null, null, 'cut off'),
  query: fc.constantFrom(null, null, null, { kind: 'several' }),
})
const situation = fc.record({
  step: fc.constantFrom('board', 'sheets', 'review', 'strikeout'),
  goesOnWithout: fc.boolean(),
  onward: fc.constantFrom(undefined, { step: 'room', label: 'room' }),
  table: fc.record({
    number: fc.constant(1),
    seats: fc.constant(players.map((playerId) => ({ playerId, playing: true }))),
    problem: fc.constantFrom(null, null, 'no board'),
    tray: fc.record({ doubts: fc.constantFrom([], [], [{ die: 3 }]) }),
    trayQuestion: fc.constantFrom(null, null, null, {}),
    questions: fc.array(fc.nat(), { maxLength: 2 }),
    sheets: fc
      .array(sheet, { maxLength: 5 })
      .map((sheets) =>
        sheets.map((each, id) => ({ ...each, id, query: each.status === 'read' ? each.query : null })),
      ),
    uploads: fc
      .array(
        sheet.filter(({ status }) => status !== 'read'),
        { maxLength: 2 },
      )
      .map((uploads) => uploads.map((each, id) => ({ ...each, id }))),
    reveal: fc.constantFrom('waiting', 'waiting', 'over'),
    closedAt: fc.constantFrom(null, null, null, 1),
    round: fc.record({
      game: fc.constantFrom('boggle', 'key-number'),
      rules: fc.record({ timed: fc.boolean() }),
      timer: fc.record({ state: fc.constantFrom('ready', 'running') }),
    }),
  }),
})

const settled = {
  ...{ problem: null, trayQuestion: null, tray: { doubts: [] }, questions: [], uploads: [] },
  ...{ reveal: 'waiting', closedAt: null },
  seats: players.map((playerId) => ({ playerId, playing: true })),
  sheets: players.map((playerId) => ({ playerId, status: 'read', photo: {}, query: null, message: null })),
  round: { game: 'boggle', rules: { timed: true }, timer: { state: 'running' } },
}

/** A game master who answers what the screen asks, and only when its blue button leaves no choice. */
function answerOn(step, table) {
  const before = JSON.stringify(table)
  if (step === 'board') table.problem = null
  if (step === 'review') Object.assign(table, { questions: [], tray: null, trayQuestion: null })
  if (step === 'sheets') {
    table.uploads = table.uploads.filter(({ status }) => status !== 'waiting')
    for (const sheet of table.sheets) {
      if (sheet.status === 'read') Object.assign(sheet, { query: null, playerId: sheet.playerId ?? 1 })
      else if (sheet.status === 'waiting' && !table.problem) sheet.status = 'read'
    }
  }
  expect(JSON.stringify(table), `the ${step} waits for nothing`).not.toBe(before)
}

it('leads to the standings from any state, and to the lists only with the reveal', () => {
  fc.assert(
    fc.property(situation, fc.boolean(), (start, hasMoreSheets) => {
      const state = structuredClone(start)
      const { table } = state
      if (table.closedAt) table.reveal = 'over'
      const photoOf = ({ of, id }) => table[of].find((photo) => photo.id === id)
      for (let presses = 0; presses < 30; presses++) {
        const move = nextMove(state.step, state)
        // The room closes what is ready, and leads on to the race.
        if (move.step === 'race' && !table.closedAt) expect(unfinishedIn(state)).toBeUndefined()
        if (move.kind === 'close' || move.step === 'race' || move.step === 'room') return
        if (move.kind === 'go') {
          expect(move.step).not.toBe(state.step)
          if (move.step === 'strikeout') expect(unfinishedIn(state)).toBeUndefined()
          state.step = move.step
        }
        if (move.kind === 'wait') answerOn(state.step, table)
        if (move.kind === 'start') table.round.timer.state = 'running'
        if (move.kind === 'read-again') photoOf(move.photo).status = 'waiting'
        if (move.kind === 'leave-out') {
          expect(photoOf(move.photo).status).toBe('failed')
          table[move.photo.of] = table[move.photo.of].filter(({ id }) => id !== move.photo.id)
        }
        if (move.kind !== 'hand-in') continue
        if (hasMoreSheets)
          table.sheets.push({ id: 10 + presses, playerId: missingAt(table)[0], status: 'waiting' })
        else state.goesOnWithout = true
      }
      expect.unreachable('the blue button goes round for ever')
    }),
    { seed: 1, numRuns: 3000 },
  )
})

it('asks for another photo only if the sheets being read are too few', () => {
  const moveWith = (count) => {
    const sheets = Array.from({ length: count }, () => ({ playerId: null, status: 'waiting', photo: {} }))
    return nextMove('sheets', { table: { ...settled, sheets }, goesOnWithout: false }).kind
  }
  expect([moveWith(2), moveWith(3)]).toEqual(['hand-in', 'wait'])
})

it('moves on by itself to the reveal only when every list is a photo, read and settled', () => {
  let reveals = 0
  fc.assert(
    fc.property(situation, fc.boolean(), ({ table }, isTimeUp) => {
      const due = dueStep({ table, goesOnWithout: false }, isTimeUp)
      if (due !== 'strikeout' || !mayRevealUnasked(table)) return
      reveals++
      expect(table).toMatchObject({ problem: null, questions: [], uploads: [], tray: { doubts: [] } })
      expect(table.trayQuestion).toBeNull()
      for (const each of table.sheets)
        expect(each).toMatchObject({ status: 'read', query: null, message: null })
      expect(new Set(table.sheets.map(({ playerId }) => playerId))).toEqual(new Set(players))
    }),
    { seed: 1, numRuns: 3000, examples: [[{ table: settled }, false]] },
  )
  expect(reveals).toBeGreaterThan(0)
})

it('stays at a running timer while anyone may still be writing', () => {
  const due = (sheets, isTimeUp = false) =>
    dueStep({ table: { ...settled, sheets }, goesOnWithout: false }, isTimeUp)
  const typed = settled.sheets.map((each) => ({ ...each, photo: null }))
  expect([due([]), due(typed), due(settled.sheets.slice(1))]).toEqual(['board', 'board', 'board'])
  const unread = settled.sheets.map((each) => ({ ...each, playerId: null, status: 'waiting' }))
  expect([due([], true), due(unread)]).toEqual(['sheets', 'sheets'])
  expect(mayRevealUnasked({ ...settled, sheets: typed })).toBe(false)
})
