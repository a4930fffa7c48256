import { expect, test } from 'vitest'
import { recordOf } from '../../../../src/main/referee/archive/export.ts'
import { chooseGame } from '../../../../src/main/referee/games/foggle/choose-game.ts'
import { setGrid, setTargets } from '../../../../src/main/referee/games/foggle/setup.ts'
import { listRulings } from '../../../../src/main/referee/rulings/effects.ts'
import { rule } from '../../../../src/main/referee/rulings/rulings.ts'
import { settleEntries } from '../../../../src/main/referee/sheets/entries.ts'
import { viewTable } from '../../../../src/main/referee/table/table-view.ts'
import { entryOf, openTestReferee, retraceAt, tournamentOn } from '../../../support/referee.ts'

function foggle(name, targets, lists: Record<string, string[]>) {
  const referee = openTestReferee()
  const { tableId, tournamentId, type } = tournamentOn(referee, { family: 'foggle' })
  chooseGame(referee, tableId, name)
  setGrid(referee, tableId, '8534/3125/6498/2607')
  setTargets(referee, tableId, targets)
  type(tableId, Object.fromEntries(Object.entries(lists).map(([name, list]) => [name, list.join('\n')])))
  const entry = (text: string) => entryOf(referee, tableId, text)
  return {
    ...{ referee, tableId, tournamentId, entry },
    verdicts: (seat = 0) =>
      viewTable(referee, tableId).result!.players[seat].entries.map(({ verdict }) => verdict),
    allow: (text: string, meant?: string) =>
      rule(referee, tableId, { entryId: entry(text).id, decision: 'allow', scope: 'round', meant }),
  }
}

test('an allowed sum that cannot be read closes the gap in a row', () => {
  const { verdicts, allow } = foggle(
    'longest-row',
    { start: 7 },
    { North: ['(2x5)-3+1=8', '3x(2+1=9', '5+4+(8-7)=10'] },
  )
  expect(verdicts()).toEqual(['scored', 'unsure', 'idle'])
  allow('3x(2+1=9')
  expect(verdicts()).toEqual(['scored', 'scored', 'scored'])
})

test('what a sum was meant to be holds for all who wrote it, until it is undone or taken back', async () => {
  const list = ['5x4+8=28', '8+(4x5']
  const { referee, tableId, tournamentId, verdicts, allow } = foggle(
    'key-number',
    { key: 28 },
    { North: list, East: list },
  )
  allow('8+(4x5', ' 8+4x5 ')
  expect([verdicts(0)[1], verdicts(1)[1]]).toEqual(['repeat', 'repeat'])
  expect(await listRulings(referee, tournamentId)).toMatchObject([{ text: '8+(4x5', meant: '8+4x5' }])
  allow('8+(4x5')
  expect([verdicts(0)[1], verdicts(1)[1]]).toEqual(['scored', 'scored'])
  retraceAt(referee, tableId, 'undo')
  expect(verdicts()[1]).toBe('repeat')
  retraceAt(referee, tableId, 'undo')
  expect(verdicts()[1]).toBe('unsure')
})

test('a meaning must be readable, and is only for a sum that is not', () => {
  const { verdicts, allow } = foggle('key-number', { key: 28 }, { North: ['8+(4x5', '8x3+5'] })
  expect(() => allow('8+(4x5', '8+4x')).toThrow('“8+4x” cannot be read as a sum either')
  expect(() => allow('8x3+5', '8x3+4')).toThrow('can be read as it stands')
  expect(verdicts()).toEqual(['unsure', 'wrong'])
})

test('a lone minus stays, a list’s bullets go, and a line that may be either is asked about', () => {
  const lone = foggle('key-number', { key: 6 }, { North: ['- 3 + 5 + 4 = 6', '8-5+3=6'] })
  expect(lone.entry('- 3 + 5 + 4 = 6').verdict).toBe('scored')

  const line = '- 3 + 5 + 4 = 6'
  const { referee, tableId, tournamentId, entry, verdicts } = foggle(
    'key-number',
    { key: 6 },
    { North: ['- 8-5+3=6', '- 3+1+2=6', line] },
  )
  expect(verdicts()).toEqual(['scored', 'scored', 'unsure'])
  expect(viewTable(referee, tableId).questions).toEqual([entry(line).id])
  expect(recordOf(referee, tournamentId).rounds[0].tables[0].sheets[0].entries[2].markUnclear).toBe(true)
  settleEntries(referee, tableId, [{ id: entry(line).id, text: line }])
  expect(entry(line).verdict).toBe('scored')
  retraceAt(referee, tableId, 'undo')
  expect(entry(line).verdict).toBe('unsure')
})
