import { randomUUID } from 'node:crypto'
import { existsSync, rmSync } from 'node:fs'
import { readFile, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { InputError } from '../../shared/input-error.ts'
import { message } from '../../shared/messages/message.ts'
import { hashOf } from '../files/hash.ts'
import type { Photo } from '../reader/reader.ts'
import { rename, renameSync } from '../rename.ts'
import { syncFolder, type DataFolder } from './folder.ts'
import type { StoredPhoto } from './rows.ts'

/** Photos as files named by their hash, each whole on disk before any row names it. */
export class Photos {
  readonly folder: string
  readonly #drafts: string
  /** When each photo that this run stored was last stored. */
  readonly #storedAt = new Map<string, number>()
  readonly #writing = new Set<Promise<unknown>>()

  constructor({ photos, drafts }: DataFolder) {
    this.folder = photos
    this.#drafts = drafts
  }

  fileOf(hash: string): string {
    if (!/^[0-9a-f]{64}$/.test(hash)) throw new InputError(message('ledger.notAPhotoName'))
    return join(this.folder, `${hash}.jpg`)
  }

  async isWhole(hash: string): Promise<boolean> {
    const file = this.fileOf(hash)
    return existsSync(file) && hashOf(await readFile(file)) === hash
  }

  /** Mends a damaged copy. */
  async keep({ jpeg, width, height }: Photo): Promise<StoredPhoto> {
    return { hash: await this.keepFile(jpeg), width, height }
  }

  /** For a phone's file, whose size is not known until it is decoded. Gives its hash. */
  keepFile(bytes: Uint8Array): Promise<string> {
    const writing = this.#write(bytes).finally(() => this.#writing.delete(writing))
    this.#writing.add(writing)
    return writing
  }

  async #write(bytes: Uint8Array): Promise<string> {
    const hash = hashOf(bytes)
    this.expect(hash)
    const file = this.fileOf(hash)
    if (!(await this.isWhole(hash))) {
      const draft = join(this.#drafts, randomUUID())
      try {
        await writeFile(draft, bytes, { flush: true })
        await rename(draft, file)
        syncFolder(this.folder)
      } finally {
        await rm(draft, { force: true })
      }
    }
    return hash
  }

  /** Takes in a file that is already whole on this disk. The caller syncs the folder. */
  moveIn(file: string, hash: string): void {
    this.expect(hash)
    renameSync(file, this.fileOf(hash))
  }

  /** Says that a row is about to name this photo. */
  expect(hash: string): void {
    this.#storedAt.set(hash, Date.now())
  }

  /** Resolves when the photos being written are on disk, and their callers have had the turn in which to name them. */
  async settled(): Promise<void> {
    await Promise.allSettled(this.#writing)
    await setImmediate()
  }

  /** Spares a photo that has been stored since `storedBefore`, which a row may be about to name. */
  remove(hash: string, storedBefore: number): void {
    if ((this.#storedAt.get(hash) ?? 0) < storedBefore) rmSync(this.fileOf(hash), { force: true })
  }

  async read(hash: string): Promise<Uint8Array<ArrayBuffer>> {
    const file = this.fileOf(hash)
    if (!existsSync(file)) throw new InputError(message('ledger.photoMissing'))
    return readFile(file)
  }
}
