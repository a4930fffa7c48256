import { setTimeout as sleep } from 'node:timers/promises'
import Database from 'better-sqlite3'
import { layoutOf } from '../src/main/ledger/folder.ts'

/** Watches the ledger itself, since asking the program again and again would slow it. */
export async function untilRead(
  dataDir: string,
  count: number,
  pause: () => Promise<void> = () => sleep(10),
): Promise<void> {
  const ledger = new Database(layoutOf(dataDir).ledger, { readonly: true })
  const sheets = ledger.prepare<[], { status: string; message: string }>(
    `SELECT coalesce(status, 'read') AS status, problem AS message FROM sheets LEFT JOIN jobs ON sheetId = sheets.id
     WHERE status IS NOT 'waiting'`,
  )
  try {
    for (const deadline = Date.now() + 120_000 * count; Date.now() < deadline; await pause()) {
      const done = sheets.all()
      const failed = done.find(({ status }) => status !== 'read')
      if (failed) throw new Error(`A sheet was not read: ${failed.message}`)
      if (done.length === count) return
    }
    throw new Error('The sheets were never all read')
  } finally {
    ledger.close()
  }
}
