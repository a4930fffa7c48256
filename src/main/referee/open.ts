import { EventEmitter } from 'node:events'
import { join } from 'node:path'
import { Shelf } from '../dictionary/shelf.ts'
import { openLedger } from '../ledger/open.ts'
import type { Recovery } from '../ledger/recovery.ts'
import type { Reader } from '../reader/reader.ts'
import { ReadingQueue } from './sheets/reading-queue.ts'
import type { Referee } from './core/referee.ts'

export type { Referee }

interface RefereeOptions {
  dataDir: string
  reader: Reader
  recovery?: Recovery
}

export function openReferee({ dataDir, reader, recovery }: RefereeOptions): Referee {
  const onTrouble = (message: string): void => {
    console.error(message)
    referee.events.emit('event', { kind: 'trouble', message })
  }
  const ledger = openLedger(dataDir, { recovery, onTrouble })
  let closing: Promise<void> | undefined

  async function close(): Promise<void> {
    queue.stop()
    try {
      for (const work of referee.onClose) await work()
      await reader.close()
    } finally {
      await ledger.close()
    }
  }

  const referee: Referee = {
    ...ledger,
    dataDir,
    shelf: new Shelf(join(dataDir, 'dictionaries')),
    reader,
    events: new EventEmitter(),
    onClose: [],
    close: () => (closing ??= close()),
  }
  referee.events.setMaxListeners(0)
  const queue = new ReadingQueue(referee)
  return referee
}
