import { readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { expect, it, onTestFinished, vi } from 'vitest'
import { addBackup, listBackups } from '../../../src/main/ledger/backups.ts'
import { formatOf, isSound, withDatabase } from '../../../src/main/ledger/check.ts'
import { layoutOf, makeStamp } from '../../../src/main/ledger/folder.ts'
import { formatVersion, migrations } from '../../../src/main/ledger/migrations.ts'
import { openLedger } from '../../../src/main/ledger/open.ts'
import { openTestReferee, scoresOf, temporaryFolder, tournamentOn } from '../../support/referee.ts'
import { namesIn, playedFolder } from './folders.ts'

const inspect = (file: string) =>
  withDatabase(new Database(file, { readonly: true }), (database) => ({
    sound: isSound(database),
    format: formatOf(database),
    entries: database.prepare('SELECT count(*) FROM entries').pluck().get(),
  }))

it('backs up by itself while the ledger changes, and at quitting, but not when nothing has', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
  onTestFinished(() => void vi.useRealTimers())
  const referee = openTestReferee()
  const { layout } = referee
  const game = tournamentOn(referee)
  game.play({ North: 'star seat' })
  vi.advanceTimersByTime(5 * 60_000)
  await expect.poll(() => listBackups(layout), { timeout: 15_000 }).toHaveLength(1)
  await referee.backup.run()
  game.play({ East: 'told' })
  await referee.close()
  await openTestReferee(layout.root).close()

  expect(listBackups(layout).map(({ file }) => inspect(file))).toEqual([
    { sound: true, format: formatVersion, entries: 3 },
    { sound: true, format: formatVersion, entries: 2 },
  ])
  expect(readdirSync(layout.backups)).toHaveLength(2)
})

it('keeps earlier days and months through a busy night, and a clock that is put back', () => {
  const layout = layoutOf(temporaryFolder())
  const add = (time: Date, keptFor?: string) => {
    const draft = join(layout.root, 'draft')
    writeFileSync(draft, '')
    addBackup(layout, draft, keptFor, time)
  }
  const kept = () => listBackups(layout).map(({ madeAt }) => makeStamp(madeAt).slice(5, 16))
  add(new Date(2030, 0, 1, 12), 'format-1')
  for (let week = 0; week < 20; week++) add(new Date(2030, 0, 2 + 7 * week, 21))
  for (let minute = 0; minute < 240; minute += 5) add(new Date(2030, 4, 22, 19, minute))
  expect(kept()).toEqual([
    ...['55', '50', '45', '40', '35'].map((minute) => `05-22T22-${minute}`),
    ...['05-15', '05-08', '05-01', '04-24', '03-27', '02-27'].map((day) => `${day}T21-00`),
    '01-01T12-00',
  ])
  add(new Date(2001, 0, 1))
  expect(kept().slice(0, 2)).toEqual(['01-01T00-00', '05-22T22-55'])
})

/** The way that SQLite changes a column: a new table in the place of one that other rows belong to. */
const rebuild = `
  CREATE TABLE later (id INTEGER PRIMARY KEY, name TEXT NOT NULL, colour TEXT);
  INSERT INTO later SELECT id, name, NULL FROM players;
  DROP TABLE players;
  ALTER TABLE later RENAME TO players;`

it('backs up before a migration, and carries every row through it', async () => {
  const layout = await playedFolder()
  const steps = [...migrations, rebuild, `UPDATE tournaments SET name = name || '!'`]
  const ledger = openLedger(layout.root, { steps })
  expect(namesIn(ledger)).toEqual(['First!'])
  expect(ledger.store.database.pragma('foreign_keys', { simple: true })).toBe(1)
  await ledger.close()
  await openLedger(layout.root, { steps }).close()

  expect(inspect(layout.ledger)).toEqual({ sound: true, format: formatVersion + 2, entries: 2 })
  const kept = listBackups(layout).filter(({ keptFor }) => keptFor === `format-${formatVersion}`)
  expect(kept.map(({ file }) => inspect(file))).toEqual([{ sound: true, format: formatVersion, entries: 2 }])
})

it.each(['SELECT * FROM nowhere', 'DELETE FROM players'])(
  'changes nothing when a migration fails at %s',
  async (step) => {
    const { root } = await playedFolder()
    const steps = [...migrations, 'DELETE FROM entries', step]
    expect(() => openLedger(root, { steps })).toThrow(/could not be brought from format.*Nothing was changed/)
    const referee = openTestReferee(root)
    expect([scoresOf(referee, 1), referee.store.all('entries').length]).toEqual([{ North: 11, East: 1 }, 2])
  },
)

it('migrates nothing if the backup cannot be made', async () => {
  const { root, ledger, backups } = await playedFolder()
  rmSync(backups, { recursive: true })
  writeFileSync(backups, '')
  expect(() => openLedger(root, { steps: [...migrations, 'DELETE FROM entries'] })).toThrow('ENOTDIR')
  expect(inspect(ledger)).toEqual({ sound: true, format: formatVersion, entries: 2 })
})
