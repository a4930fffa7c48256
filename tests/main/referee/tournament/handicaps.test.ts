import fc from 'fast-check'
import { expect, test } from 'vitest'
import { recordOf } from '../../../../src/main/referee/archive/export.ts'
import { insertRecord } from '../../../../src/main/referee/archive/rows.ts'
import { loadTable } from '../../../../src/main/referee/core/table-record.ts'
import { noStep, write } from '../../../../src/main/referee/core/write.ts'
import { viewScreen } from '../../../../src/main/referee/screen/screen-view.ts'
import { changeEntrant } from '../../../../src/main/referee/tournament/players.ts'
import { startRound } from '../../../../src/main/referee/tournament/rounds.ts'
import { viewTournament } from '../../../../src/main/referee/tournament/tournament-view.ts'
import { millisecondsLeft, nextTimer } from '../../../../src/shared/tournament/timer.ts'
import { openTestReferee, retraceAt, scoresOf, tournamentOn } from '../../../support/referee.ts'

test('handicaps are terms of a round: a change reaches the open one, and never a closed one', () => {
  const referee = openTestReferee()
  const { tournamentId, idOf, play } = tournamentOn(referee)
  const termsAt = (tableId: number) => loadTable(referee, tableId).seats[0].options
  changeEntrant(referee, tournamentId, idOf('North'), { extraSeconds: 60 })
  changeEntrant(referee, tournamentId, idOf('North'), { keepsShared: true })
  expect(viewScreen(referee, tournamentId).round.seats.map(({ extraSeconds }) => extraSeconds)).toEqual([
    60,
    undefined,
  ])
  const first = play({ North: 'planet', East: 'planet' })
  const second = startRound(referee, tournamentId).tableId
  changeEntrant(referee, tournamentId, idOf('North'), { extraSeconds: null, keepsShared: false })
  expect([termsAt(first), termsAt(second)]).toEqual([{ extraSeconds: 60, keepsShared: true }, {}])
  expect(scoresOf(referee, first)).toEqual({ North: 3, East: 0 })

  retraceAt(referee, second, 'undo')
  const other = openTestReferee()
  const imported = viewTournament(
    other,
    write(other, noStep, () => insertRecord(other, recordOf(referee, tournamentId))),
  )
  expect(imported.players[0]).toMatchObject({ extraSeconds: 60, keepsShared: true })
  expect(loadTable(other, imported.rounds[1].tables[0].id).seats[0].options).toEqual(termsAt(first))
})

test('a player has exactly their extra time, however the timer is paused, until it is ended for all', () => {
  const stretches = fc.array(fc.constantFrom(0, 20_000, 90_000, 180_000), { minLength: 1, maxLength: 4 })
  fc.assert(
    fc.property(stretches, fc.constantFrom(0, 60, 600), (stretches, extra) => {
      let [timer, now, run] = [nextTimer({ state: 'ready' }, 'reset', 180, 0), 1e6, 0]
      for (const stretch of stretches) {
        timer = nextTimer(nextTimer(timer, 'start', 180, now), 'pause', 180, now + stretch)
        ;[now, run] = [now + stretch + 5000, run + stretch]
        expect(millisecondsLeft(timer, 180, now, extra)).toBe(Math.max(0, (180 + extra) * 1000 - run))
      }
      expect(millisecondsLeft(nextTimer(timer, 'finish', 180, now), 180, now, extra)).toBe(0)
    }),
    { seed: 1 },
  )
})
