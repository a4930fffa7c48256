import type { Row } from '../../ledger/rows.ts'
import type { Watch } from '../../reader/reader.ts'
import { followUp } from '../core/follow-up.ts'
import { readingKey, tableToRead } from '../core/reading-task.ts'
import { write } from '../core/referee.ts'
import type { Referee } from '../core/referee.ts'
import { loadTable } from '../core/table-record.ts'
import type { TableRecord } from '../core/table-record.ts'
import { describeTrouble, noteDamage, problemOf } from '../core/trouble.ts'
import { unpack } from './photos.ts'
import { readSheet } from './read-sheet.ts'

interface Job {
  sheet: Row<'sheets'>
  record: TableRecord
  cancel: AbortController
}

/** Reads the ledger's waiting sheets, one at a time. The ledger is the queue, so a restart picks up where it was. */
export class ReadingQueue {
  readonly #referee: Referee
  #job: Job | undefined
  #stopped = false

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
    if (this.#job) {
      if (!this.#isWanted(this.#job)) this.#job.cancel.abort()
      return
    }
    const job = (this.#job = this.#nextJob())
    if (!job) return
    this.#run(job).then(
      () => {
        this.#job = undefined
        this.#wake()
      },
      // The ledger could not be written. The sheet still waits, and the next change tries again.
      (error: unknown) => {
        this.#job = undefined
        this.#report(error)
      },
    )
  }

  stop(): void {
    this.#stopped = true
    this.#job?.cancel.abort()
  }

  #nextJob(): Job | undefined {
    const referee = this.#referee
    const waiting = referee.store.all('sheets', { status: 'waiting', removed: false })
    // A phone's file may be of the dice, which the other sheets wait for.
    for (const sheet of waiting.toSorted((a, b) => Number(!a.arrival) - Number(!b.arrival))) {
      const record = loadTable(referee, sheet.tableId)
      if (sheet.arrival || !problemOf(() => tableToRead(referee, record)))
        return { sheet, record, cancel: new AbortController() }
    }
    return undefined
  }

  #isWanted({ sheet, record }: Job): boolean {
    if (this.#stopped) return false
    const referee = this.#referee
    const now = referee.store.find('sheets', { id: sheet.id, status: 'waiting', removed: false })
    if (!now || sheet.arrival) return now !== undefined
    return (
      now.tableId === sheet.tableId && readingKey(loadTable(referee, record.table.id)) === readingKey(record)
    )
  }

  async #run(job: Job): Promise<void> {
    const referee = this.#referee
    const keep = await this.#read(job).catch((error: unknown) => () => {
      referee.store.update('sheets', job.sheet.id, { status: 'failed', message: describeTrouble(error) })
    })
    if (job.cancel.signal.aborted || !this.#isWanted(job)) return
    write(referee, () => {
      keep()
      const { tableId } = referee.store.get('sheets', job.sheet.id)
      for (const id of new Set([job.sheet.tableId, tableId]))
        if (referee.store.find('tables', { id })) followUp(referee, id)
    })
  }

  /** Resolves to the work that stores what was found. */
  async #read({ sheet, record, cancel }: Job): Promise<() => void> {
    const referee = this.#referee
    if (!sheet.photo) throw new Error('A typed list cannot be read')
    const image = await referee.photos.read(sheet.photo.hash)
    const watch: Watch = {
      signal: cancel.signal,
      onProgress: (share) => referee.events.emit('event', { kind: 'progress', sheetId: sheet.id, share }),
    }
    return sheet.arrival
      ? unpack(referee, sheet, image, watch)
      : readSheet(referee, record, sheet, image, watch)
  }
}
