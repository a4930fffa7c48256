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

export const faultWords: Record<Fault, { cause: string; remedy: string }> = {
  full: { cause: 'the disk is full', remedy: 'Free some space, then try again.' },
  'read-only': { cause: 'the data folder is read-only', remedy: 'Allow writing to it, then try again.' },
  damaged: {
    cause: 'the ledger is damaged',
    remedy:
      'Export this tournament if you can, then start Strikeout again: it will offer the newest good backup.',
  },
  busy: { cause: 'another program is using the ledger', remedy: 'Close that program, then try again.' },
  unreachable: {
    cause: 'the disk could not be read or written',
    remedy: 'Check that it is connected and has room, then try again.',
  },
}
