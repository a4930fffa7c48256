import { InputError } from './input-error.ts'
import { message } from './messages/message.ts'

const megabyte = 1024 * 1024

export const limits = {
  /** At one table, and in a whole tournament at once. */
  players: 40,
  playersInRoom: 200,
  entriesPerPlayer: 2000,
  entryLength: 500,
  /** The week's words: on one board, and each one's length as it is typed. */
  targetWords: 100,
  targetWordLength: 72,
  photoBytes: 50 * megabyte,
  photoPixels: 120_000_000,
  pdfPages: 100,
  rosterBytes: megabyte,
  wordListBytes: 100 * megabyte,
  secondModelBytes: 50 * megabyte,
  /** An exported tournament, packed or unpacked; its tournament.json; and a compiled dictionary in it. */
  archiveBytes: 2000 * megabyte,
  archiveRecordBytes: 64 * megabyte,
  archiveDictionaryBytes: 250 * megabyte,
} as const

export function checkEntryLength(entry: string): string {
  if (entry.length <= limits.entryLength) return entry
  throw new InputError(message('rules.entryTooLong', { start: entry.slice(0, 20), most: limits.entryLength }))
}
