import { EventEmitter } from 'node:events'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import type { Shelf } from '../../../../src/main/dictionary/shelf.ts'
import { Store } from '../../../../src/main/ledger/store.ts'
import { weighTable } from '../../../../src/main/referee/core/judging.ts'
import { type Referee } from '../../../../src/main/referee/core/referee.ts'
import { loadTable } from '../../../../src/main/referee/core/table-record.ts'
import { noStep, write } from '../../../../src/main/referee/core/write.ts'
import { boardWords } from '../../../../src/main/referee/games/boggle/board-words.ts'
import { setBoard } from '../../../../src/main/referee/games/boggle/set-board.ts'
import { rule } from '../../../../src/main/referee/rulings/rulings.ts'
import { setCheckEverything, settleEntries } from '../../../../src/main/referee/sheets/entries.ts'
import { mergeReadings } from '../../../../src/main/referee/sheets/merge-readings.ts'
import { viewTable } from '../../../../src/main/referee/table/table-view.ts'
import { closeTable } from '../../../../src/main/referee/table/tables.ts'
import { changeEntrant } from '../../../../src/main/referee/tournament/players.ts'
import { setRoundOptions } from '../../../../src/main/referee/tournament/rounds.ts'
import { changeSettings } from '../../../../src/main/referee/tournament/tournaments.ts'
import { InputError } from '../../../../src/shared/input-error.ts'
import { verbatim } from '../../../../src/shared/messages/message.ts'
import { handInReadings, readingsOf } from '../../../support/readings.ts'
import { board, openTestReferee, retraceAt, tournamentOn } from '../../../support/referee.ts'

const words = ['star', 'stir', 'seat', 'told', 'plart', 'planet', 'horse', 'tonk']
const wordAt = (n: number) => words[n % words.length]
const inksFor = (n: number) =>
  [0, 2, 3, 5].map((at) => ({ [wordAt(n + at)]: 0.6, [wordAt(n + at + 1)]: 0.39 }))

/** The same ledger, seen by a referee that has kept nothing. */
const afresh = (referee: Referee): Referee => ({
  ...referee,
  store: new Store(referee.store.database),
  events: new EventEmitter(),
  // What is kept of words is kept by dictionary.
  shelf: { open: (hash: string) => ({ ...referee.shelf.open(hash) }) } as Shelf,
})

const asSent = (value: unknown) => JSON.parse(JSON.stringify(value))

function tableWithEdits(referee: Referee) {
  const { store } = referee
  const { tournamentId, roundId, tableId, idOf } = tournamentOn(referee, { players: 'North, East, South' })
  setBoard(referee, tableId, board)
  const playerIds = ['North', 'East', 'South'].map(idOf)
  playerIds.forEach((id, seat) => handInReadings(referee, tableId, id, inksFor(seat)))
  const sheetIds = loadTable(referee, tableId).sheets.map(({ id }) => id)
  const entryAt = (n: number) => store.all('entries', { sheetId: sheetIds[n % 3] })[n % 4].id
  const correct = (n: number) => settleEntries(referee, tableId, [{ id: entryAt(n), text: wordAt(n >> 2) }])
  const edits: Record<string, (n: number) => unknown> = {
    correct,
    drop: (n) => settleEntries(referee, tableId, [{ id: entryAt(n), text: null }]),
    split: (n) => settleEntries(referee, tableId, [{ id: entryAt(n), text: 'seat told' }]),
    undo: () => retraceAt(referee, tableId, 'undo'),
    redo: () => retraceAt(referee, tableId, 'redo'),
    close: () => closeTable(referee, tableId, true),
    check: (n) => setCheckEverything(referee, tableId, n % 2 === 0),
    rule(n) {
      const [text, decision] = n % 2 ? (['plart', 'allow'] as const) : (['planet', 'refuse'] as const)
      settleEntries(referee, tableId, [{ id: entryAt(n), text }])
      rule(referee, tableId, { entryId: entryAt(n), decision, scope: 'round' })
    },
    reread: (n) =>
      write(referee, noStep, () => mergeReadings(referee, sheetIds[n % 3], readingsOf(inksFor(n)))),
    dice: (n) => setBoard(referee, tableId, n % 2 ? board : board.replace('A', 'I'), true),
    rules: (n) =>
      setRoundOptions(referee, roundId, { minLength: 3 + (n % 3), invalidPoints: n % 2 ? -1 : 0 }),
    seat: (n) => changeEntrant(referee, tournamentId, playerIds[n % 3], { minLength: 3 + (n % 4) }),
    dictionary: (n) => changeSettings(referee, tournamentId, { dictionary: n % 2 ? 'en-gb' : 'en-us' }),
    rollBack: (n) =>
      write(referee, noStep, () => {
        correct(n)
        viewTable(referee, tableId)
        throw new InputError(verbatim('Taken back'))
      }),
  }
  return { tableId, edits }
}

test('what is kept of a table equals what is worked out afresh, after any edits', () => {
  const referee = openTestReferee()
  const names = Object.keys(tableWithEdits(referee).edits)
  const steps = fc.array(fc.tuple(fc.constantFrom(...names), fc.nat(99)), { minLength: 14, maxLength: 14 })
  fc.assert(
    fc.property(fc.boolean(), steps, (startsClosed, steps) => {
      const { tableId, edits } = tableWithEdits(referee)
      const look = (at: Referee) => asSent([viewTable(at, tableId), boardWords(at, tableId)])
      if (startsClosed) edits.close(0)
      // Undo must not take the board away.
      write(referee, noStep, () =>
        referee.store.all('steps').forEach(({ id }) => referee.store.remove('steps', id)),
      )
      for (const [name, n] of steps) {
        try {
          edits[name](n)
        } catch (error) {
          if (!(error instanceof InputError)) throw error
        }
        const fresh = afresh(referee)
        expect(look(referee)).toEqual(look(fresh))
        const record = loadTable(fresh, tableId)
        if (record.table.result)
          expect(record.table.result).toEqual(asSent(weighTable(fresh, tableId).result))
      }
    }),
    { numRuns: 12, seed: 1 },
  )
})
