import { closeSync, fstatSync, openSync, readSync } from 'node:fs'
import { InputError } from '../../shared/input-error.ts'
import { about, message, type PlainCode } from '../../shared/messages/message.ts'

export const megabyte = 1024 * 1024

const causes: Record<string, PlainCode> = {
  ENOENT: 'files.noSuchFile',
  ENOTDIR: 'files.noSuchFile',
  EISDIR: 'files.isFolder',
  EACCES: 'files.notPermitted',
  EPERM: 'files.notPermitted',
}

const refusals = {
  photo: 'files.photoTooLarge',
  list: 'files.listTooLarge',
  'round-file': 'files.roundFileTooLarge',
  'word-list': 'files.wordListTooLarge',
  answers: 'files.answersTooLarge',
} as const
type FileKind = keyof typeof refusals

export const tooLarge = (kind: FileKind, limit: number): InputError =>
  new InputError(message(refusals[kind], { megabytes: limit / megabyte }))

/** Puts the name of the file, or of the part of it, before a message about it. */
export const blame = (name: string, error: unknown): unknown =>
  error instanceof InputError ? new InputError(about(name, error.problem), { cause: error }) : error

export function blaming<T>(name: string, work: () => T): T {
  try {
    return work()
  } catch (error) {
    throw blame(name, error)
  }
}

/** A pipe has no size to check first, so the limit also holds while reading. */
function readAtMost(descriptor: number, limit: number): Buffer | undefined {
  const { size } = fstatSync(descriptor)
  if (size > limit) return undefined
  const parts: Buffer[] = []
  for (let total = 0; total <= limit;) {
    const part = Buffer.allocUnsafe(Math.max(size - total, 65_536))
    const count = readSync(descriptor, part)
    if (count === 0) return parts.length === 1 ? parts[0] : Buffer.concat(parts)
    parts.push(part.subarray(0, count))
    total += count
  }
  return undefined
}

/** Reads a file that a user named. */
export function readInput(path: string, kind: FileKind, limit: number): Buffer {
  let descriptor: number | undefined
  let bytes: Buffer | undefined
  try {
    descriptor = openSync(path, 'r')
    bytes = readAtMost(descriptor, limit)
  } catch (cause) {
    const { code = String(cause) } = cause as NodeJS.ErrnoException
    const known = causes[code]
    throw new InputError(about(path, known ? message(known) : message('files.unreadable', { cause: code })), {
      cause,
    })
  } finally {
    if (descriptor !== undefined) closeSync(descriptor)
  }
  if (!bytes) throw blame(path, tooLarge(kind, limit))
  return bytes
}
