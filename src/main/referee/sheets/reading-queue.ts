import type { Row } from '../../ledger/rows.ts'
import type { SheetReading } from '../../reader/reader.ts'
import { followUp } from '../core/follow-up.ts'
import { mergeReadings } from './merge-readings.ts'
import { readingKey, taskOf } from '../core/reading-task.ts'
import { write } from '../core/referee.ts'
import type { Referee } from '../core/referee.ts'
import { entriesOf, loadTable, playersAt } from '../core/table-record.ts'
import type { TableRecord } from '../core/table-record.ts'
import { describeTrouble, noteDamage, problemOf } from '../core/trouble.ts'

const noWriting =
  'No writing was found on this photo. Take it again, closer and in good light, or type the list.'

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
    for (const sheet of referee.store.all('sheets', { status: 'waiting', removed: false })) {
      const record = loadTable(referee, sheet.tableId)
      if (!problemOf(() => taskOf(referee, record))) return { sheet, record, cancel: new AbortController() }
    }
    return undefined
  }

  #isWanted({ sheet, record }: Job): boolean {
    if (this.#stopped) return false
    const referee = this.#referee
    if (!referee.store.find('sheets', { id: sheet.id, status: 'waiting', removed: false })) return false
    return readingKey(loadTable(referee, record.table.id)) === readingKey(record)
  }

  async #run(job: Job): Promise<void> {
    const referee = this.#referee
    const keep = await this.#read(job).catch((error: unknown) => () => {
      referee.store.update('sheets', job.sheet.id, { status: 'failed', message: describeTrouble(error) })
    })
    if (job.cancel.signal.aborted || !this.#isWanted(job)) return
    write(referee, () => {
      keep()
      followUp(referee, job.record.table.id)
    })
  }

  /** Resolves to the work that stores the reading. */
  async #read({ sheet, record, cancel }: Job): Promise<() => void> {
    const referee = this.#referee
    if (!sheet.photo) throw new Error('A typed list cannot be read')
    const reading = await referee.reader.read(
      {
        task: taskOf(referee, record),
        names: playersAt(record).map(({ name }) => name),
        reader: record.tournament.reader,
        image: await referee.photos.read(sheet.photo.hash),
      },
      {
        signal: cancel.signal,
        onProgress: (share) => referee.events.emit('event', { kind: 'progress', sheetId: sheet.id, share }),
      },
    )
    const turned = reading.turned && (await referee.photos.keep(reading.turned))
    return () => {
      if (turned) forgetBoxes(referee, sheet.id)
      referee.store.update('sheets', sheet.id, { photo: turned, readFor: readingKey(record) })
      keepReading(referee, record.table.id, sheet.id, reading)
    }
  }
}

/** Earlier boxes mean nothing on a turned photo. */
function forgetBoxes(referee: Referee, sheetId: number): void {
  for (const { id, state } of entriesOf(referee, sheetId)) {
    if (state === 'confirmed') referee.store.update('entries', id, { reading: null })
    else referee.store.remove('entries', id)
  }
}

function keepReading(referee: Referee, tableId: number, sheetId: number, reading: SheetReading): void {
  const { entries, heading, warnings } = reading
  const { playerId, heading: earlier } = referee.store.get('sheets', sheetId)
  const players = playersAt(loadTable(referee, tableId))
  const named = heading?.sure && !earlier ? players.find(({ name }) => name === heading.name) : undefined
  mergeReadings(referee, sheetId, entries)
  referee.store.update('sheets', sheetId, {
    status: entries.length > 0 ? 'read' : 'failed',
    message: entries.length > 0 ? warnings.join(' ') || null : noWriting,
    heading: heading ? { name: heading.name, box: heading.box } : null,
    playerId: playerId ?? named?.id,
  })
}
