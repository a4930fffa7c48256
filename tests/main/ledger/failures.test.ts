import { execFileSync, spawnSync } from 'node:child_process'
import { readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { expect, it, onTestFinished } from 'vitest'
import { isSound, withDatabase } from '../../../src/main/ledger/check.ts'
import { createReader } from '../../../src/main/reader/process/client.ts'
import { forkWorker } from '../../../src/main/reader/process/spawn.ts'
import { setBoard } from '../../../src/main/referee/games/boggle/set-board.ts'
import { openReferee } from '../../../src/main/referee/open.ts'
import { readAgain } from '../../../src/main/referee/sheets/jobs.ts'
import { viewTable } from '../../../src/main/referee/table/table-view.ts'
import { english } from '../../../src/shared/messages/words.ts'
import { noisePhoto } from '../../support/noise.ts'
import {
  board,
  openTestReferee,
  scoresOf,
  temporaryFolder,
  tournamentOn,
  untilRead,
} from '../../support/referee.ts'
import { drawSheet } from '../../support/sheets.ts'
import { contentsOf, namesIn, playedFolder, post } from './folders.ts'

const diskFull = { status: 500, error: expect.stringMatching(/the disk is full\. Free some space/) }
const longList = Array.from({ length: 1500 }, () => 'planet').join('\n')

it('refuses a change that the ledger has no room for, and takes it once there is', async () => {
  const referee = openTestReferee()
  const game = tournamentOn(referee)
  const tableId = game.play({ North: 'strikeout' })
  const { database } = referee.store
  const typeList = () => post(referee, `/tables/${tableId}/lists?playerId=${game.idOf('East')}`, longList)

  database.pragma('max_page_count = 1')
  expect(await typeList()).toEqual(diskFull)
  expect([viewTable(referee, tableId).sheets.length, isSound(database)]).toEqual([1, true])
  database.pragma('max_page_count = 100000')
  expect(await typeList()).toEqual({ status: 200 })
  expect(scoresOf(referee, tableId)).toEqual({ North: 11, East: 3 })
})

it('harms nothing on a disk that is really full, mid-round or at opening', async ({ skip }) => {
  const disk = temporaryFolder()
  if (spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=8m', 'tmpfs', disk]).status !== 0)
    skip('cannot mount a disk')
  onTestFinished(() => void execFileSync('umount', ['--lazy', disk]))
  const filler = join(disk, 'filler')
  const fill = () => expect(() => writeFileSync(filler, Buffer.alloc(2 ** 23))).toThrow('ENOSPC')
  const referee = openTestReferee(join(disk, 'data'))
  const troubles = []
  referee.events.on('event', (event) => event.kind === 'trouble' && troubles.push(english.say(event.message)))
  const game = tournamentOn(referee)
  const round = `/tables/${game.play({ North: 'strikeout' })}`

  fill()
  expect(await post(referee, `${round}/lists?playerId=${game.idOf('East')}`, longList)).toEqual(diskFull)
  expect(await post(referee, `${round}/photos?name=a`, noisePhoto(1))).toEqual(diskFull)
  expect(await post(referee, '/tournaments/import', 'anything')).toEqual(diskFull)
  await referee.backup.run()
  await referee.backup.run()
  expect(troubles).toEqual([expect.stringContaining('No backup could be made: the disk is full')])
  expect([...readdirSync(referee.layout.photos), ...readdirSync(referee.layout.drafts)]).toEqual([])
  rmSync(filler)
  expect(await post(referee, `${round}/lists?playerId=${game.idOf('East')}`, 'star')).toEqual({ status: 200 })
  fill()
  await referee.close()

  fill()
  for (const name of ['new', 'new'])
    expect(() => openTestReferee(join(disk, name))).toThrow('the disk is full')
  rmSync(filler)
  await openTestReferee(referee.dataDir).close()
  fill()
  expect(() => openTestReferee(referee.dataDir)).toThrow('the disk is full')
  rmSync(filler)
  expect(scoresOf(openTestReferee(referee.dataDir), game.tableId)).toEqual({ North: 11, East: 1 })
  expect(namesIn(openTestReferee(join(disk, 'new')))).toEqual([])
})

it.skipIf(process.platform === 'win32')(
  'says that a folder is read-only, at opening and mid-round',
  async () => {
    const { root } = await playedFolder()
    if (process.getuid() === 0) execFileSync('chown', ['-R', '65534', root])
    const output = execFileSync(process.execPath, [join(import.meta.dirname, 'read-only-child.ts'), root], {
      stdio: 'pipe',
    })
    const readOnly = expect.stringContaining('the data folder is read-only')
    expect(JSON.parse(String(output))).toEqual({
      opening: [readOnly, readOnly, readOnly],
      midRound: readOnly,
      again: {},
      sheets: 3,
    })
  },
)

it('turns a second instance away, and is not stopped by a spoilt lock file', async () => {
  const first = openTestReferee()
  const game = tournamentOn(first, { name: 'First' })
  writeFileSync(join(first.layout.drafts, 'on its way'), '')
  expect(() => openTestReferee(first.dataDir)).toThrow('already running')
  expect(readdirSync(first.layout.drafts)).toEqual(['on its way'])
  game.play({ North: 'star' })
  await first.close()

  writeFileSync(join(first.dataDir, 'lock'), 'x'.repeat(5000))
  expect(namesIn(openTestReferee(first.dataDir))).toEqual(['First'])
  expect(() => openTestReferee(first.dataDir)).toThrow('already running')
})

it('leaves a ledger from a newer version as it is, even when asked to recover', async () => {
  const { root, ledger } = await playedFolder()
  withDatabase(new Database(ledger), (database) => database.pragma('user_version = 99'))
  const before = contentsOf(root)
  for (const recovery of [undefined, 'backup', 'empty'] as const) {
    expect(() => openReferee({ dataDir: root, reader: createReader(), recovery })).toThrow(
      /newer Strikeout \(format 99/,
    )
  }
  expect(contentsOf(root)).toEqual(before)
})

it('keeps the photo when the reader is killed, and reads it when asked again', async () => {
  let doomed = true
  const reader = createReader((entry, listener) => {
    const child = forkWorker(entry, listener)
    return {
      ...child,
      send: (order) => (order.job.kind === 'read' && doomed ? child.kill() : child.send(order)),
    }
  })
  const referee = openReferee({ dataDir: temporaryFolder(), reader })
  onTestFinished(() => referee.close())
  const { tableId } = tournamentOn(referee)
  const sheet = () => viewTable(referee, tableId).sheets[0]
  setBoard(referee, tableId, board)
  await post(
    referee,
    `/tables/${tableId}/photos?name=a`,
    (await drawSheet({ entries: ['planet', 'star'] })).jpeg,
  )
  await untilRead(referee, tableId)
  expect(sheet()).toMatchObject({ status: 'failed', message: { code: 'paper.readerStopped' } })

  doomed = false
  readAgain(referee, sheet().id)
  await untilRead(referee, tableId)
  expect(sheet().entries.map(({ text }) => text)).toEqual(['planet', 'star'])
})
