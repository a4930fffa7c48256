import { closeSync, fstatSync, openSync, readSync } from 'node:fs'
import { InputError } from '../../shared/input-error.ts'

export const megabyte = 1024 * 1024

const causes: Record<string, string> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'this is a folder, not a file',
  EACCES: 'permission to read it is denied',
  EPERM: 'permission to read it is denied',
}

export const tooLarge = (what: string, limit: number): InputError =>
  new InputError(`${what} may be at most ${limit / megabyte} MB`)

/** Puts the name of the file, or of the part of it, before a message about it. */
export const blame = (name: string, error: unknown): unknown =>
  error instanceof InputError ? new InputError(`${name}: ${error.message}`, { cause: error }) : error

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

/** Reads a file that a user named. `what` starts the refusal of one over the limit: "A photo". */
export function readInput(path: string, what: string, limit: number): Buffer {
  let descriptor: number | undefined
  let bytes: Buffer | undefined
  try {
    descriptor = openSync(path, 'r')
    bytes = readAtMost(descriptor, limit)
  } catch (cause) {
    const code = (cause as NodeJS.ErrnoException).code ?? 'unknown error'
    throw new InputError(`${path}: ${causes[code] ?? `it cannot be read (${code})`}`, { cause })
  } finally {
    if (descriptor !== undefined) closeSync(descriptor)
  }
  if (!bytes) throw blame(path, tooLarge(what, limit))
  return bytes
}
