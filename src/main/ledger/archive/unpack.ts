import { open, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { imageSize } from 'image-size'
import { isTree } from '../../../shared/games/boggle/trie.ts'
import { InputError } from '../../../shared/input-error.ts'
import { limits } from '../../../shared/limits.ts'
import { message } from '../../../shared/messages/message.ts'
import { parseCompiled } from '../../dictionary/format.ts'
import { hashOf } from '../../files/hash.ts'
import { formatOf } from '../../reader/image/format.ts'
import type { StoredPhoto } from '../rows.ts'
import {
  damagedArchive,
  dictionaryName,
  notAnArchive,
  parseRecord,
  photoName,
  photosOf,
  recordName,
  uploadsOf,
} from './record.ts'
import type { TournamentRecord } from './record.ts'
import { megabytes, type Zip } from './zip.ts'

export async function saveUpload(chunks: AsyncIterable<Uint8Array>, file: string): Promise<void> {
  const handle = await open(file, 'wx')
  let size = 0
  try {
    for await (const chunk of chunks) {
      size += chunk.length
      if (size > limits.archiveBytes)
        throw new InputError(message('requests.fileTooLarge', megabytes(limits.archiveBytes)))
      await handle.writeFile(chunk)
    }
  } finally {
    await handle.close()
  }
}

export async function readRecord(zip: Zip): Promise<TournamentRecord> {
  if (!zip.has(recordName)) throw notAnArchive()
  const text = new TextDecoder().decode(await zip.read(recordName, limits.archiveRecordBytes))
  try {
    return parseRecord(JSON.parse(text))
  } catch (error) {
    throw error instanceof SyntaxError
      ? damagedArchive(message('ledger.notJson', { name: recordName }))
      : error
  }
}

function isPhoto(bytes: Buffer, stated: StoredPhoto): boolean {
  try {
    const { type, width, height } = imageSize(bytes)
    const isAsStated = width === stated.width && height === stated.height
    return type === 'jpg' && isAsStated && width * height <= limits.photoPixels
  } catch {
    return false
  }
}

function isDictionary(bytes: Buffer, count: number): boolean {
  const compiled = parseCompiled(bytes)
  return compiled?.count === count && isTree(compiled.trie)
}

/** Checks each photo and dictionary, and puts it in the folder. Gives their paths by their names in the zip. */
export async function unpackFiles(
  zip: Zip,
  record: TournamentRecord,
  folder: string,
): Promise<Map<string, string>> {
  const paths = new Map<string, string>()
  const missing = new Set(record.missing)

  async function unpack(name: string, hash: string, limit: number, isValid: (bytes: Buffer) => boolean) {
    if (paths.has(name) || missing.has(name)) return
    const bytes = await zip.read(name, limit)
    if (hashOf(bytes) !== hash || !isValid(bytes))
      throw damagedArchive(message('ledger.notAsNamed', { name }))
    const path = join(folder, String(paths.size))
    await writeFile(path, bytes, { flush: true })
    paths.set(name, path)
  }

  for (const photo of photosOf(record)) {
    await unpack(photoName(photo.hash), photo.hash, limits.photoBytes, (bytes) => isPhoto(bytes, photo))
  }
  for (const { hash } of uploadsOf(record))
    await unpack(photoName(hash), hash, limits.photoBytes, (bytes) => formatOf(bytes) !== undefined)
  for (const { hash, count } of record.dictionaries) {
    await unpack(dictionaryName(hash), hash, limits.archiveDictionaryBytes, (bytes) =>
      isDictionary(bytes, count),
    )
  }
  return paths
}
