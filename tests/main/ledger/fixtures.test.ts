import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { describe, expect, it } from 'vitest'
import { formatOf, isSound, withDatabase } from '../../../src/main/ledger/check.ts'
import { applySteps } from '../../../src/main/ledger/migrate.ts'
import { migrations } from '../../../src/main/ledger/migrations.ts'
import { settleEntries } from '../../../src/main/referee/sheets/entries.ts'
import type { Referee } from '../../../src/main/referee/open.ts'
import { entryOf, openTestReferee, retraceAt, scoresOf, temporaryFolder } from '../../support/referee.ts'
import { storedPortrait } from '../../support/story.ts'
import { post } from './folders.ts'

const schemaOf = (database: Database.Database) =>
  database.prepare('SELECT sql FROM sqlite_schema WHERE sql NOT NULL ORDER BY name').pluck().all()

/** A correction needs the dictionary, the house words and the rulings that judged the round. */
async function expectUsable(referee: Referee) {
  const tableId = referee.store.all('tables')[0].id
  const before = scoresOf(referee, tableId)
  settleEntries(referee, tableId, [{ id: entryOf(referee, tableId, 'strikeout').id, text: 'loud' }])
  expect(scoresOf(referee, tableId)).toEqual({ ...before, Zoë: before.Zoë - 10 })
  retraceAt(referee, tableId, 'undo')
  expect(scoresOf(referee, tableId)).toEqual(before)
  const { photo } = referee.store.get('pages', 1)
  expect([await referee.photos.isWhole(photo.hash), isSound(referee.store.database)]).toEqual([true, true])
}

// A new format fails here until `npx node scripts/make-fixtures.ts` has made its fixture.
describe.each(migrations.map((_, index) => index + 1))('format %i', (format) => {
  const fixture = (name: string) => join(import.meta.dirname, '../..', 'fixtures', `format-${format}`, name)
  function expected() {
    const portraits = JSON.parse(readFileSync(fixture('expected.json'), 'utf8'))
    // An open round is judged by today's rules, and in this lure the first to finish has no sum to earn the bonus.
    portraits[1].rounds[1].result = [0, 0]
    return portraits
  }
  function copyOfFolder() {
    const dataDir = temporaryFolder()
    cpSync(fixture('data'), dataDir, { recursive: true })
    return dataDir
  }

  it('is still the schema that its migrations make: a change needs a new step', () => {
    const made = withDatabase(new Database(':memory:'), (database) => {
      applySteps(database, migrations.slice(0, format))
      return schemaOf(database)
    })
    withDatabase(new Database(join(copyOfFolder(), 'ledger.sqlite')), (database) => {
      expect([formatOf(database), schemaOf(database)]).toEqual([format, made])
    })
  })

  it('opens whole as a ledger', async () => {
    const referee = openTestReferee(copyOfFolder())
    expect([storedPortrait(referee, 1), storedPortrait(referee, 2)]).toMatchObject(expected())
    await expectUsable(referee)
  })

  it('keeps its undo history', () => {
    const referee = openTestReferee(copyOfFolder())
    const scores = () => scoresOf(referee, 1)
    const before = scores()
    while (referee.store.get('tables', 1).closedAt !== null)
      expect(retraceAt(referee, 1, 'undo')).not.toBeNull()
    expect(retraceAt(referee, 1, 'undo')).toBe('Allow lane (round 1)')
    expect(scores()).toEqual({ ...before, Zoë: before.Zoë - 1 })
    while (retraceAt(referee, 1, 'redo'));
    expect([scores(), referee.store.get('tables', 1).closedAt]).toEqual([
      before,
      expected()[0].rounds[0].closedAt,
    ])
  })

  it('imports whole as an exported tournament', async () => {
    const referee = openTestReferee()
    await post(referee, '/tournaments/import', readFileSync(fixture('spring-cup.strikeout')))
    expect(storedPortrait(referee, 1)).toMatchObject(expected()[0])
    await expectUsable(referee)
  })
})
