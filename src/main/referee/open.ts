import { EventEmitter } from 'node:events'
import { join } from 'node:path'
import type { Message } from '../../shared/messages/message.ts'
import { english } from '../../shared/messages/words.ts'
import { Shelf } from '../dictionary/shelf.ts'
import { openLedger, openLedgerToRead, type Ledger } from '../ledger/open.ts'
import type { Recovery } from '../ledger/recovery.ts'
import type { Reader } from '../reader/reader.ts'
import { describeTrouble } from './core/trouble.ts'
import { ReadingQueue } from './sheets/reading-queue.ts'
import { finishErasing, removeSparePhotos } from './tournament/deletion.ts'
import type { Referee } from './core/referee.ts'

export type { Referee }

interface RefereeOptions {
  dataDir: string
  reader: Reader
  recovery?: Recovery
}

/** `stop` runs first when it closes. */
function refereeOver(ledger: Omit<Ledger, 'backup'>, reader: Reader, stop?: () => void): Referee {
  let closing: Promise<void> | undefined

  async function close(): Promise<void> {
    stop?.()
    try {
      for (const work of referee.onClose) await work()
      await reader.close()
    } finally {
      await ledger.close()
    }
  }

  const dataDir = ledger.layout.root
  const referee: Referee = {
    ...ledger,
    dataDir,
    shelf: new Shelf(join(dataDir, 'dictionaries')),
    reader,
    words: english,
    events: new EventEmitter(),
    onClose: [],
    close: () => (closing ??= close()),
  }
  referee.events.setMaxListeners(0)
  return referee
}

export function openReferee({ dataDir, reader, recovery }: RefereeOptions): Referee {
  const onTrouble = (message: Message): void => {
    console.error(english.say(message))
    referee.events.emit('event', { kind: 'trouble', message })
  }
  const ledger = openLedger(dataDir, { recovery, onTrouble })
  const referee = refereeOver(ledger, reader, () => queue.stop())
  ledger.backup.tidy = () => removeSparePhotos(referee)
  const queue = new ReadingQueue(referee)
  finishErasing(referee).catch((error: unknown) => onTrouble(describeTrouble(error)))
  return referee
}

/** For a look at the results: photos that are waiting stay unread. */
export const openRefereeToRead = (dataDir: string, reader: Reader): Referee =>
  refereeOver(openLedgerToRead(dataDir), reader)
