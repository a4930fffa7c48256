import { expect, test, vi } from 'vitest'
import { dictionaryOf } from '../../../../src/main/referee/core/judging.ts'
import { loadTable } from '../../../../src/main/referee/core/table-record.ts'
import { warmUpReader } from '../../../../src/main/referee/sheets/warm-up.ts'
import { viewTable } from '../../../../src/main/referee/table/table-view.ts'
import { runTimer } from '../../../../src/main/referee/tournament/rounds.ts'
import { openTestReferee, tournamentOn } from '../../../support/referee.ts'

test('the reader reads a sample while the timer runs, on new and on used paper, and nothing of it is kept', async () => {
  const referee = openTestReferee()
  const { roundId, tableId } = tournamentOn(referee)
  const read = vi.spyOn(referee.reader, 'read')
  runTimer(referee, roundId, 'start')
  await vi.waitUntil(() => read.mock.calls.length > 2, { timeout: 30_000 })
  expect((await read.mock.results[2]!.value).samePage).toEqual({ id: 1, sure: true })
  const { file } = dictionaryOf(referee, loadTable(referee, tableId))!
  expect(read.mock.calls[0]![0].task).toMatchObject({ dictionaryFile: file })
  expect((await read.mock.results[0]!.value).entries.length).toBeGreaterThan(3)
  expect(viewTable(referee, tableId).sheets).toEqual([])
})

test('a timer that was ended at once, a deleted round and a closed ledger start no reader', async () => {
  const referees = [openTestReferee(), openTestReferee()] as const
  const prepares = referees.map(({ reader }) => vi.spyOn(reader, 'takeIn'))
  const [ended, running] = referees.map((referee) => tournamentOn(referee).roundId) as [number, number]
  runTimer(referees[0], ended, 'start')
  runTimer(referees[0], ended, 'finish')
  runTimer(referees[1], running, 'start')
  await Promise.all([
    warmUpReader(referees[0], ended),
    warmUpReader(referees[0], ended + 1),
    warmUpReader(referees[1], running),
    referees[1].close(),
  ])
  for (const prepare of prepares) expect(prepare).not.toHaveBeenCalled()
})
