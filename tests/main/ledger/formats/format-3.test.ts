// The fixture was made by the release of format 2: Eve joined before round 2, and East's phone sent a photo with its
// place in it, whose reading was cancelled.
import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { viewTable } from '../../../../src/main/referee/table/table-view.ts'
import { viewTournament } from '../../../../src/main/referee/tournament/tournament-view.ts'
import { openTestReferee, retraceIn, temporaryFolder } from '../../../support/referee.ts'
import { filesHolding, post } from '../folders.ts'

const fixture = join(import.meta.dirname, '../../../fixtures/format-2/phones')

function migrated() {
  const dataDir = temporaryFolder()
  cpSync(fixture, dataDir, { recursive: true })
  return openTestReferee(dataDir)
}

async function imported() {
  const referee = openTestReferee()
  expect(await post(referee, '/tournaments/import', readFileSync(`${fixture}.strikeout`))).toMatchObject({
    missing: 0,
  })
  return referee
}

const secondRound = (referee) => viewTable(referee, viewTournament(referee, 1).rounds[1].tables[0].id)

it.each([migrated, imported])('keeps a phone’s unread photo, without its place (%#)', async (open) => {
  expect(filesHolding({ dataDir: fixture }, 'Somewhere')).toHaveLength(1)
  const referee = await open()
  expect(filesHolding(referee, 'Somewhere')).toEqual([])
  expect(secondRound(referee)).toMatchObject({ sheets: [], uploads: [{ status: 'cancelled' }] })
  const [{ hash }] = referee.store.all('uploads')
  expect(await referee.reader.prepare(await referee.photos.read(hash))).toHaveLength(1)
})

it('takes a latecomer’s seat back with their joining, and gives it again', () => {
  const referee = migrated()
  const seated = () => secondRound(referee).seats.map(({ name }) => name)
  expect(retraceIn(referee, 1, 'undo')).toBe('Eve joins')
  expect(seated()).toEqual(['North', 'East'])
  retraceIn(referee, 1, 'redo')
  expect(seated()).toEqual(['North', 'East', 'Eve'])
})
