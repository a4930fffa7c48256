import Database from 'better-sqlite3'
import { isSound, withDatabase } from './check.ts'
import { faultOf, type Fault } from './faults.ts'
import { syncFile } from './folder.ts'

export interface CopyJob {
  ledger: string
  draft: string
}
export type CopyOutcome = 'sound' | Fault

/** In one step it is one snapshot; in several, each write to the ledger would start it again. */
const everyPage = 0x7fffffff

/** Copies the live ledger page for page, so that checking the copy checks the ledger. */
export async function copyLedger({ ledger, draft }: CopyJob): Promise<CopyOutcome> {
  try {
    const source = new Database(ledger, { readonly: true })
    await source.backup(draft, { progress: () => everyPage }).finally(() => source.close())
    const sound = withDatabase(new Database(draft), (copy) => {
      // Out of WAL mode, a backup is a single file even while it is read.
      copy.pragma('journal_mode = DELETE')
      return isSound(copy)
    })
    syncFile(draft)
    return sound ? 'sound' : 'damaged'
  } catch (error) {
    const fault = faultOf(error)
    if (fault) return fault
    throw error
  }
}
