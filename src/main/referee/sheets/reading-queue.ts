import { faultOf } from '../../ledger/faults.ts'
import { waitingJobs, type WaitingJob } from '../../ledger/queries/sheets.ts'
import type { Watch } from '../../reader/reader.ts'
import { readingKey, tableToRead } from '../core/reading-task.ts'
import type { Referee } from '../core/referee.ts'
import { loadTable } from '../core/table-record.ts'
import type { TableRecord } from '../core/table-record.ts'
import { describeTrouble, noteDamage, problemOf } from '../core/trouble.ts'
import { noStep, write } from '../core/write.ts'
import { readSheet } from './read-sheet.ts'
import { unpack } from './uploads.ts'

interface Running {
  job: WaitingJob
  record: TableRecord
  cancel: AbortController
}

/** Nothing tells when a full disk has room again. */
const retryMilliseconds = 5000

/** Does the ledger's waiting jobs, as many side by side as the reader can. The ledger is the queue, so a restart picks up where it was. */
export class ReadingQueue {
  readonly #referee: Referee
  readonly #running = new Set<Running>()
  #stopped = false
  #retry: NodeJS.Timeout | undefined

  constructor(referee: Referee) {
    this.#referee = referee
    referee.events.on('event', ({ kind }) => kind === 'changed' && this.#wake())
    this.#wake()
  }

  /** Never throws, since the change that woke it is already saved. */
  #wake(): void {
    try {
      this.#advance()
    } catch (error) {
      this.#report(error)
    }
  }

  #report(error: unknown): void {
    noteDamage(this.#referee, error)
    this.#referee.events.emit('event', { kind: 'trouble', message: describeTrouble(error) })
  }

  #advance(): void {
    if (this.#stopped) return
    const waiting = waitingJobs(this.#referee.store)
    for (const running of this.#running) if (!this.#isWanted(running, waiting)) running.cancel.abort()
    for (const job of waiting) {
      if (!this.#hasRoomFor(job)) continue
      const record = loadTable(this.#referee, job.tableId)
      if (job.uploadId !== null || this.#isReadable(record))
        this.#start({ job, record, cancel: new AbortController() })
    }
  }

  /** Uploads are unpacked in the order in which they came. */
  #hasRoomFor({ id, uploadId }: WaitingJob): boolean {
    const alike = [...this.#running].filter(({ job }) => (job.uploadId === null) === (uploadId === null))
    const most = uploadId === null ? this.#referee.reader.readsAtOnce : 1
    return alike.length < most && alike.every(({ job }) => job.id !== id)
  }

  /** An earlier round's sheet may be the same paper, whose ink must be known first. */
  #isReadable(record: TableRecord): boolean {
    const isEarlier = ({ record: { round } }: Running) =>
      round.tournamentId === record.round.tournamentId && round.number < record.round.number
    return ![...this.#running].some(isEarlier) && !problemOf(() => tableToRead(this.#referee, record))
  }

  #start(running: Running): void {
    this.#running.add(running)
    this.#run(running).then(
      () => {
        clearTimeout(this.#retry)
        this.#retry = undefined
        this.#running.delete(running)
        this.#wake()
      },
      // Nothing could be stored, so the job still waits. The game master is told once.
      (error: unknown) => {
        this.#running.delete(running)
        if (!this.#retry) this.#report(error)
        clearTimeout(this.#retry)
        this.#retry = setTimeout(() => this.#wake(), retryMilliseconds).unref()
      },
    )
  }

  stop(): void {
    this.#stopped = true
    clearTimeout(this.#retry)
    for (const { cancel } of this.#running) cancel.abort()
  }

  #isWanted({ job, record }: Running, waiting: WaitingJob[]): boolean {
    const now = waiting.find(({ id }) => id === job.id)
    if (!now || job.uploadId !== null) return now !== undefined
    return (
      now.tableId === job.tableId && readingKey(loadTable(this.#referee, job.tableId)) === readingKey(record)
    )
  }

  async #run(running: Running): Promise<void> {
    const referee = this.#referee
    const keep = await this.#read(running).catch((error: unknown) => {
      if (faultOf(error) === 'full') throw error
      return () =>
        referee.store.update('jobs', running.job.id, { status: 'failed', problem: describeTrouble(error) })
    })
    if (!running.cancel.signal.aborted && this.#isWanted(running, waitingJobs(referee.store)))
      write(referee, noStep, keep)
  }

  /** Resolves to the work that stores what was found. */
  async #read({ job: { sheetId, uploadId }, record, cancel: { signal } }: Running): Promise<() => void> {
    const referee = this.#referee
    if (sheetId === null) return unpack(referee, referee.store.get('uploads', uploadId!), { signal })
    const onProgress: Watch['onProgress'] = (share) =>
      referee.events.emit('event', { kind: 'progress', sheetId, share })
    return readSheet(referee, record, sheetId, { signal, onProgress })
  }
}
