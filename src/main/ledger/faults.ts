import { message, type Message } from '../../shared/messages/message.ts'

/** The ways that storage fails, by the codes of Node and SQLite. The first match stands. */
const codes = {
  // SQLite reports a full disk as SHMSIZE when it is the WAL's index that cannot grow.
  full: /^(ENOSPC|EDQUOT|SQLITE_FULL|SQLITE_IOERR_SHMSIZE)$/,
  'read-only': /^(EACCES|EPERM|EROFS|SQLITE_READONLY.*|SQLITE_PERM)$/,
  damaged: /^SQLITE_(CORRUPT.*|NOTADB)$/,
  busy: /^SQLITE_(BUSY|LOCKED)/,
  unreachable: /^(EIO|ENODEV|ENXIO|ESTALE|SQLITE_IOERR.*|SQLITE_CANTOPEN.*)$/,
}
export type Fault = keyof typeof codes

export function faultOf(error: unknown): Fault | undefined {
  const { code } = (error ?? {}) as { code?: unknown }
  return (Object.keys(codes) as Fault[]).find((fault) => codes[fault].test(String(code)))
}

export const faultWords: Record<Fault, { cause: Message; remedy: Message }> = {
  full: { cause: message('ledger.diskFull'), remedy: message('ledger.freeSpace') },
  'read-only': {
    cause: message('ledger.readOnly'),
    remedy: message('ledger.allowWriting'),
  },
  damaged: {
    cause: message('ledger.damaged'),
    remedy: message('ledger.exportAndRestart'),
  },
  busy: {
    cause: message('ledger.busy'),
    remedy: message('ledger.closeOtherProgram'),
  },
  unreachable: {
    cause: message('ledger.unreachable'),
    remedy: message('ledger.checkDisk'),
  },
}
