import { once } from 'node:events'
import { existsSync, rmSync, statfsSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { Worker } from 'node:worker_threads'
import type { Database } from 'better-sqlite3'
import { message, sentences, type Message } from '../../shared/messages/message.ts'
import { builtPath } from '../resources.ts'
import { addBackup, listBackups } from './backups.ts'
import { copyLedger, type CopyJob, type CopyOutcome } from './copy.ts'
import { faultOf, faultWords } from './faults.ts'
import type { DataFolder } from './folder.ts'
import { markSuspect } from './recovery.ts'

const firstAfter = 20_000
const thenEvery = 5 * 60_000
/** A backup must not take the last of the room that the round needs. */
const spareBytes = 20 * 2 ** 20
/** A larger ledger would hold up quitting, so its backup waits for the next launch. */
const largestAtQuit = 32 * 2 ** 20

const workerEntry = import.meta.filename.endsWith('.ts')
  ? join(import.meta.dirname, 'copy-worker.ts')
  : builtPath('main', 'backup.js')

async function copyInBackground(job: CopyJob): Promise<CopyOutcome> {
  const worker = new Worker(workerEntry, { workerData: job, execArgv: [] })
  const [[outcome]] = await Promise.all([once(worker, 'message'), once(worker, 'exit')])
  return outcome as CopyOutcome
}

function changedSinceBackup(layout: DataFolder): boolean {
  const [newest] = listBackups(layout)
  const since = newest ? statSync(newest.file).mtimeMs : 0
  return [layout.ledger, `${layout.ledger}-wal`].some((file) => {
    const status = statSync(file, { throwIfNoEntry: false })
    return status && status.size > 0 && status.mtimeMs > since
  })
}

/** Backs the ledger up while it changes, in a thread of its own, and checks all of it each time. */
export class AutoBackup {
  readonly #layout: DataFolder
  readonly #database: Database
  readonly #onTrouble: (trouble: Message) => void
  readonly #timer: NodeJS.Timeout
  readonly #firstTimer: NodeJS.Timeout
  /** How many rows this run had changed at the last backup. Undefined while an earlier run's changes have none. */
  #savedAt: number | undefined
  #running: Promise<unknown> = Promise.resolve()
  #lastTrouble: Message | undefined
  #tidiedAfter: number | undefined
  /** Runs soon after launch and after each timed backup, which may have rotated out the last need of something. */
  tidy: (() => Promise<void>) | undefined

  constructor(layout: DataFolder, database: Database, onTrouble: (trouble: Message) => void) {
    this.#layout = layout
    this.#database = database
    this.#onTrouble = onTrouble
    this.#savedAt = changedSinceBackup(layout) ? undefined : this.#changes()
    this.#firstTimer = setTimeout(() => this.#runAndTidy(), firstAfter).unref()
    this.#timer = setInterval(() => this.#runAndTidy(), thenEvery).unref()
  }

  /** Does nothing if the newest backup is up to date. A failure goes to `onTrouble`, once. */
  run(copy = copyInBackground): Promise<void> {
    return this.inTurn(async () => {
      const trouble = await this.#backUp(copy).then(troubleOf, (error: unknown) => {
        const fault = faultOf(error)
        return fault ? troubleOf(fault) : message('ledger.noBackup', { cause: String(error) })
      })
      if (trouble && !isDeepStrictEqual(trouble, this.#lastTrouble)) this.#onTrouble(trouble)
      this.#lastTrouble = trouble
    })
  }

  /** For work on the backups: none is made or rotated out meanwhile, and quitting waits for it. */
  inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const outcome = this.#running.then(work)
    this.#running = outcome.catch(() => {})
    return outcome
  }

  #runAndTidy(): void {
    void this.run()
    this.inTurn(async () => {
      const newest = listBackups(this.#layout)[0]?.serial ?? 0
      // Beside a damaged ledger, nothing can be known to be spare.
      if (newest === this.#tidiedAfter || existsSync(this.#layout.suspect)) return
      await this.tidy?.()
      this.#tidiedAfter = newest
    }).catch(console.error)
  }

  async finish(): Promise<void> {
    clearTimeout(this.#firstTimer)
    clearInterval(this.#timer)
    await this.#running
    const size = statSync(this.#layout.ledger, { throwIfNoEntry: false })?.size ?? 0
    if (size <= largestAtQuit) await this.run(copyLedger)
  }

  #changes = (): number => this.#database.prepare('SELECT total_changes()').pluck().get() as number

  async #backUp(copy: typeof copyLedger): Promise<CopyOutcome> {
    const changes = this.#changes()
    if (changes === this.#savedAt) return 'sound'
    const { ledger, drafts } = this.#layout
    // Otherwise closing would write to the ledger's file, and make it look newer than its backup.
    this.#database.pragma('wal_checkpoint(PASSIVE)')
    const { bavail, bsize } = statfsSync(drafts)
    if (bavail * bsize < statSync(ledger).size + spareBytes) return 'full'
    const draft = join(drafts, 'backup.sqlite')
    try {
      const outcome = await copy({ ledger, draft })
      if (outcome === 'damaged') markSuspect(this.#layout)
      if (outcome !== 'sound') return outcome
      addBackup(this.#layout, draft)
      this.#savedAt = changes
      return outcome
    } finally {
      rmSync(draft, { force: true })
    }
  }
}

function troubleOf(outcome: CopyOutcome): Message | undefined {
  if (outcome === 'sound') return undefined
  const { cause, remedy } = faultWords[outcome]
  return sentences(
    message('ledger.noBackup', { cause }),
    outcome === 'damaged' ? remedy : message('ledger.keepsTrying'),
  )
}
