import { randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { readFile, rename, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { InputError } from '../../shared/input-error.ts'
import { hashOf } from '../files/hash.ts'
import type { Photo } from '../reader/reader.ts'
import { syncFolder, type DataFolder } from './folder.ts'
import type { StoredPhoto } from './rows.ts'

/** Photos as files named by their hash, each whole on disk before any row names it. */
export class Photos {
  readonly folder: string
  readonly #drafts: string

  constructor({ photos, drafts }: DataFolder) {
    this.folder = photos
    this.#drafts = drafts
  }

  fileOf(hash: string): string {
    if (!/^[0-9a-f]{64}$/.test(hash)) throw new InputError('That is not the name of a photo.')
    return join(this.folder, `${hash}.jpg`)
  }

  async isWhole(hash: string): Promise<boolean> {
    const file = this.fileOf(hash)
    return existsSync(file) && hashOf(await readFile(file)) === hash
  }

  /** Mends a damaged copy. */
  async keep({ jpeg, width, height }: Photo): Promise<StoredPhoto> {
    const hash = hashOf(jpeg)
    const file = this.fileOf(hash)
    if (!(await this.isWhole(hash))) {
      const draft = join(this.#drafts, randomUUID())
      try {
        await writeFile(draft, jpeg, { flush: true })
        await rename(draft, file)
        syncFolder(this.folder)
      } finally {
        await rm(draft, { force: true })
      }
    }
    return { hash, width, height }
  }

  async read(hash: string): Promise<Uint8Array<ArrayBuffer>> {
    const file = this.fileOf(hash)
    if (!existsSync(file))
      throw new InputError('The photo is missing from the data folder. Hand it in again.')
    return readFile(file)
  }
}
