import { createHash, randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { open, readFile, rename, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { InputError } from '../../shared/input-error.ts'
import type { Photo } from '../reader/reader.ts'
import type { StoredPhoto } from './rows.ts'

export const hashOf = (bytes: Uint8Array | string): string => createHash('sha256').update(bytes).digest('hex')

/** A rename survives a power cut only once its folder is synced. Windows has no such call, and needs none. */
async function syncFolder(folder: string): Promise<void> {
  if (process.platform === 'win32') return
  const handle = await open(folder, 'r')
  await handle.sync().finally(() => handle.close())
}

/** Photos as files named by their hash, each whole on disk before any row names it. */
export class Photos {
  readonly folder: string

  constructor(folder: string) {
    this.folder = folder
  }

  fileOf(hash: string): string {
    if (!/^[0-9a-f]{64}$/.test(hash)) throw new InputError('That is not the name of a photo.')
    return join(this.folder, `${hash}.jpg`)
  }

  async keep({ jpeg, width, height }: Photo): Promise<StoredPhoto> {
    const hash = hashOf(jpeg)
    const file = this.fileOf(hash)
    if (!existsSync(file)) {
      const draft = join(this.folder, `${randomUUID()}.part`)
      try {
        await writeFile(draft, jpeg, { flush: true })
        await rename(draft, file)
        await syncFolder(this.folder)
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
