import fc from 'fast-check'
import { expect, it } from 'vitest'
import { missingAt, nextMove, unfinishedIn } from '../../src/renderer/play/next-move.ts'

const players = [1, 2, 3]
const sheet = fc.record({
  playerId: fc.constantFrom(...players, null),
  status: fc.constantFrom('read', 'read', 'waiting', 'failed', 'cancelled'),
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
    questions: fc.array(fc.nat(), { maxLength: 2 }),
    sheets: fc.array(sheet, { maxLength: 5 }).map((sheets) => sheets.map((each, id) => ({ ...each, id }))),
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
      timer: fc.record({ state: fc.constantFrom('ready', 'running') }),
    }),
  }),
})

/** A game master who answers what the screen asks, and only when its blue button leaves no choice. */
function answerOn(step, table) {
  const before = JSON.stringify(table)
  if (step === 'board') Object.assign(table, { problem: null, tray: null })
  if (step === 'review') table.questions = []
  for (const sheet of table.sheets) {
    if (step === 'sheets') Object.assign(sheet, { query: null, playerId: sheet.playerId ?? 1 })
    if (step === 'review' && sheet.status === 'waiting' && !table.problem) sheet.status = 'read'
  }
  if (step === 'review') table.uploads = table.uploads.filter(({ status }) => status !== 'waiting')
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
