import { spawnSync } from 'node:child_process'
import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { expect, it, onTestFinished } from 'vitest'
import { createApi } from '../../../src/main/api/app.ts'
import { listBackups } from '../../../src/main/ledger/backups.ts'
import { withDatabase } from '../../../src/main/ledger/check.ts'
import { layoutOf, type DataFolder } from '../../../src/main/ledger/folder.ts'
import { openLedger } from '../../../src/main/ledger/open.ts'
import { LostLedger, type Recovery } from '../../../src/main/ledger/recovery.ts'
import { english } from '../../../src/shared/messages/words.ts'
import { clientOf } from '../../support/client.ts'
import { openTestReferee, temporaryFolder, tournamentOn } from '../../support/referee.ts'
import { startStrikeout, strikeout } from '../../support/serve.ts'
import { hashOfFile, namesIn, overwrite, playedFolder } from './folders.ts'

const page = 4096
const rubbish = Buffer.alloc(page, 0xa5)

function open({ root }: DataFolder, recovery?: Recovery) {
  const ledger = openLedger(root, { recovery })
  onTestFinished(() => ledger.store.database.open && ledger.close())
  return ledger
}

const setAsideFile = ({ damaged }: DataFolder, name: string) => join(damaged, readdirSync(damaged)[0], name)

/** The middle leaf of a table or an index. */
function spoil(file: string, name: string) {
  const leaves = withDatabase(new Database(file), (database) =>
    database.prepare(`SELECT pageno FROM dbstat WHERE name = ? AND pagetype = 'leaf'`).pluck().all(name),
  )
  overwrite(file, (leaves[leaves.length >> 1] - 1) * page, rubbish)
}

it.each<[string, (file: string) => void]>([
  ['emptied', (file) => truncateSync(file, 0)],
  ['cut to one byte', (file) => truncateSync(file, 1)],
  ['cut in half', (file) => truncateSync(file, statSync(file).size >> 1)],
  ['without its header', (file) => overwrite(file, 0, rubbish)],
  ['with a spoilt table', (file) => spoil(file, 'entries')],
  ['with a spoilt index', (file) => spoil(file, 'entriesBySheet')],
  [
    'with a spoilt value',
    (file) => overwrite(file, readFileSync(file).lastIndexOf('"verdict"'), Buffer.from('}}')),
  ],
])('sets aside a ledger that is %s, and restores the backup only when told to', async (_, harm) => {
  const layout = await playedFolder()
  harm(layout.ledger)
  const damaged = hashOfFile(layout.ledger)
  expect(() => open(layout)).toThrow(
    /damaged, and has been set aside in .* newest good backup is of \d+ \w+ 20/,
  )
  expect(() => open(layout)).toThrow(LostLedger)
  expect(namesIn(open(layout, 'backup'))).toEqual(['First'])
  expect(hashOfFile(setAsideFile(layout, 'ledger.sqlite'))).toBe(damaged)
})

it.each<[string, (file: string) => void]>([
  ['emptied', (file) => truncateSync(file, 0)],
  ['missing', (file) => rmSync(file)],
  ['spoilt', (file) => overwrite(file, page, Buffer.alloc(statSync(file).size - page, 0xa5))],
])('keeps the WAL of a ledger that is %s after a crash', async (_, harm) => {
  const running = openTestReferee((await playedFolder()).root)
  tournamentOn(running, { name: 'Second' })
  const layout = layoutOf(temporaryFolder())
  cpSync(running.dataDir, layout.root, { recursive: true })
  harm(layout.ledger)
  const wal = hashOfFile(`${layout.ledger}-wal`)
  expect(namesIn(open(layout, 'backup'))).toEqual(['First'])
  expect(hashOfFile(setAsideFile(layout, 'ledger.sqlite-wal'))).toBe(wal)
})

it('passes over a damaged backup, and never starts empty unasked', async () => {
  const layout = await playedFolder()
  await playedFolder(layout.root)
  const [newer, older] = listBackups(layout)
  spoil(newer.file, 'entries')
  rmSync(layout.ledger)
  expect(() => open(layout)).toThrow(
    expect.objectContaining({ backup: older, message: expect.stringContaining('missing') }),
  )

  writeFileSync(older.file, '')
  expect(() => open(layout, 'backup')).toThrow('There is no good backup')
  expect(namesIn(open(layout, 'empty'))).toEqual([])
})

it('keeps each damaged ledger, and the last good backup of one that is given up', async () => {
  const layout = await playedFolder()
  for (const recovery of ['backup', 'empty'] as const) {
    truncateSync(layout.ledger, 100)
    await open(layout, recovery).close()
  }
  expect(readdirSync(layout.damaged)).toHaveLength(2)
  expect(listBackups(layout).filter(({ keptFor }) => keptFor === 'before-empty')).toHaveLength(1)
})

it.each(['a backup', 'play'])('finds damage deep in a large ledger through %s', async (finder) => {
  const first = openTestReferee()
  const tableId = tournamentOn(first, { name: 'First' }).play({ North: 'star' })
  const sheetId = first.store.all('sheets')[0].id
  first.store.transact(() => {
    for (let position = 0; position < 12_000; position++)
      first.store.insert('entries', {
        sheetId,
        position,
        text: 'x'.repeat(400),
        state: 'dropped',
        reading: null,
      })
  })
  await first.close()
  const { layout } = first
  spoil(layout.ledger, 'entries')

  const referee = openTestReferee(layout.root)
  let told
  referee.events.on('event', (event) => event.kind === 'trouble' && (told = event.message))
  if (finder === 'a backup') await referee.backup.run()
  else told = (await (await createApi(referee).request(`/ui/tables/${tableId}`)).json()).error
  expect(english.say(told)).toMatch(/the ledger is damaged.*start Strikeout again/)
  expect(existsSync(layout.suspect)).toBe(true)
  await referee.close()

  expect(listBackups(layout)).toHaveLength(1)
  expect(() => open(layout)).toThrow('has been set aside')
  expect(open(layout, 'backup').store.all('entries')).toHaveLength(12_001)
})

it('takes a spoilt value as damage, also where the reading queue meets it', () => {
  const referee = openTestReferee()
  tournamentOn(referee).play({ North: 'star' })
  referee.store.database.exec(`
    INSERT INTO pages (id, photo, cutWarnings, warnings) SELECT id, '{', '[]', '[]' FROM sheets;
    INSERT INTO jobs (sheetId, status) SELECT id, 'waiting' FROM sheets`)
  const events = []
  referee.events.on('event', (event) => event.kind === 'trouble' && events.push(english.say(event.message)))
  referee.events.emit('event', { kind: 'changed', revision: 0, kinds: ['jobs'], tableIds: [] })
  expect(events).toEqual([expect.stringContaining('the ledger is damaged')])
  expect(existsSync(referee.layout.suspect)).toBe(true)
})

it('tells `serve` in one line how to recover', async () => {
  const { root, ledger } = await playedFolder()
  truncateSync(ledger, 0)
  const serve = ['serve', '--port', '0', '--data', root]
  const { status, stderr } = spawnSync(process.execPath, [strikeout, ...serve], {
    encoding: 'utf8',
    timeout: 60_000,
  })
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^.*damaged.*--recover backup.*\n$/)])

  const server = await startStrikeout([...serve, '--recover', 'backup'])
  onTestFinished(async () => void (await server.stop()))
  expect(await clientOf(server.address)('GET', '/tournaments')).toMatchObject({
    tournaments: [{ name: 'First' }],
  })
})
