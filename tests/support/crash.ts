import assert from 'node:assert/strict'
import { readdirSync, readFileSync, watch } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import Database from 'better-sqlite3'
import { listBackups } from '../../src/main/ledger/backups.ts'
import { withDatabase } from '../../src/main/ledger/check.ts'
import { layoutOf, type DataFolder } from '../../src/main/ledger/folder.ts'
import { hashOf } from '../../src/main/files/hash.ts'
import { clientOf, Refusal } from './client.ts'
import { Acknowledged, factsQuery, listLength, photoHandIn, playRounds } from './crash-writers.ts'
import { startServe } from './serve.ts'
import { seededRandom } from './sheets-pen.ts'

/** Left to chance alone, a kill would seldom fall within the writing of a photo or a backup. */
const moments = ['any', 'photo', 'any', 'backup'] as const
type Server = Awaited<ReturnType<typeof startServe>>

const column = (database: Database.Database, sql: string) => database.prepare<[], string>(sql).pluck().all()

function checkLedger(layout: DataFolder, saved: Acknowledged): void {
  withDatabase(new Database(layout.ledger, { readonly: true }), (ledger) => {
    assert.deepEqual(column(ledger, 'PRAGMA integrity_check'), ['ok'])
    assert.deepEqual(column(ledger, 'PRAGMA foreign_key_check'), [])
    const lost = saved.facts.difference(new Set(column(ledger, factsQuery)))
    assert.deepEqual([...lost], [], 'acknowledged changes were lost')
    const halfDone = `
      SELECT 'list ' || sheets.id FROM sheets LEFT JOIN entries ON sheetId = sheets.id
        WHERE sheets.id NOT IN (SELECT id FROM pages)
        GROUP BY sheets.id HAVING count(text) != ${listLength}
      UNION ALL SELECT 'round ' || rounds.id FROM rounds LEFT JOIN tables ON roundId = rounds.id
        WHERE tables.id IS NULL OR (closedAt IS NULL) != (result IS NULL)`
    assert.deepEqual(column(ledger, halfDone), [], 'changes were saved in part')
    for (const hash of column(ledger, `SELECT photo ->> 'hash' FROM pages`)) {
      assert.equal(hashOf(readFileSync(join(layout.photos, `${hash}.jpg`))), hash)
    }
  })
  for (const { file } of listBackups(layout).slice(0, 1)) {
    const backup = new Database(file, { readonly: true })
    assert.deepEqual(
      withDatabase(backup, () => column(backup, 'PRAGMA integrity_check')),
      ['ok'],
    )
  }
}

async function nextDraft({ drafts }: DataFolder, prefix = ''): Promise<void> {
  const { promise, resolve } = Promise.withResolvers<void>()
  const watcher = watch(drafts, (_, name) => name?.startsWith(prefix) && resolve()).unref()
  await promise.finally(() => watcher.close())
}

async function writeUntilKilled(
  server: Server,
  layout: DataFolder,
  saved: Acknowledged,
  moment: string,
  chance: number,
) {
  const call = clientOf(server.address)
  const writers: Promise<unknown>[] = []
  if (moment === 'photo') {
    const handIn = await photoHandIn(call, saved)
    // The first one waits for the reader to start.
    await handIn()
    writers.push(
      (async () => {
        for (;;) await handIn()
      })(),
    )
  }
  writers.push(playRounds(call, saved))
  const ended = Promise.all(writers.map((writer) => writer.catch((error: unknown) => error)))

  const before = saved.facts.size
  const failed = Promise.race(writers)
  while (saved.facts.size < before + 2) await Promise.race([sleep(5), failed])
  await sleep(chance * 400)
  if (moment === 'photo') await Promise.race([nextDraft(layout), failed])
  // Quitting makes a backup.
  if (moment === 'backup') await Promise.race([nextDraft(layout, 'backup'), server.stop('SIGTERM')])
  if (moment === 'backup' || (moment === 'photo' && chance > 0.5)) await sleep((chance * 1000) % 20)
  await server.stop('SIGKILL')
  for (const error of await ended) if (error instanceof Refusal && moment !== 'backup') throw error
}

/** Kills the built program again and again. Each restart opens what the kill left, and that is then checked. */
export async function crashRepeatedly(
  dataDir: string,
  kills: number,
  seed: number,
  onKill?: (count: number) => void,
) {
  const layout = layoutOf(dataDir)
  const random = seededRandom(seed)
  const saved = new Acknowledged()
  let midFile = 0
  for (let count = 0; count <= kills; count++) {
    const server = await startServe(dataDir)
    try {
      checkLedger(layout, saved)
      if (count === kills) break
      await writeUntilKilled(server, layout, saved, moments[count % moments.length]!, random())
      if (readdirSync(layout.drafts).length > 0) midFile++
      onKill?.(count + 1)
    } finally {
      await server.stop('SIGKILL')
    }
  }
  const photos = [...saved.facts].filter((fact) => fact.startsWith('photo')).length
  return { changes: saved.facts.size, photos, midFile }
}
