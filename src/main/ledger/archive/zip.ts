import type { Readable } from 'node:stream'
import { buffer } from 'node:stream/consumers'
import { crc32 } from 'node:zlib'
import yauzl from 'yauzl'
import yazl from 'yazl'
import { InputError } from '../../../shared/input-error.ts'
import { limits } from '../../../shared/limits.ts'
import { message } from '../../../shared/messages/message.ts'
import { faultOf } from '../faults.ts'
import { damagedArchive, notAnArchive, recordName } from './record.ts'

export const mostFiles = 20_000

export const megabytes = (bytes: number): { megabytes: number } => ({
  megabytes: Math.round(bytes / 2 ** 20),
})

/** `files` gives the path of each name. They are read only as the stream is. */
export function makeZip(record: Buffer, files: ReadonlyMap<string, string>): Readable {
  const zip = new yazl.ZipFile()
  const stream = zip.outputStream as Readable
  zip.on('error', (error: Error) => stream.destroy(error))
  zip.addBuffer(record, recordName)
  for (const [name, path] of files) zip.addFile(path, name, { compress: !name.endsWith('.jpg') })
  zip.end()
  return stream
}

export interface Zip {
  has(name: string): boolean
  /** A size over the limit is refused before anything is unpacked. */
  read(name: string, limit: number): Promise<Buffer>
}

/** A failing disk is no fault of the file's. */
const blame = (makeError: () => Error) => (error: unknown) => {
  throw error instanceof InputError || faultOf(error) ? error : makeError()
}

async function listEntries(zip: yauzl.ZipFile): Promise<Map<string, yauzl.Entry>> {
  if (zip.entryCount > mostFiles) throw notAnArchive()
  const entries = new Map<string, yauzl.Entry>()
  let size = 0
  for await (const entry of zip.eachEntry()) {
    entries.set(entry.fileName, entry)
    size += entry.uncompressedSize
  }
  if (size > limits.archiveBytes)
    throw new InputError(message('ledger.tooLargeUnpacked', megabytes(limits.archiveBytes)))
  return entries
}

/** Files are only ever asked for by name, so no path in the zip reaches the disk. */
export async function withZip<Result>(file: string, work: (zip: Zip) => Promise<Result>): Promise<Result> {
  const zip = await yauzl.openPromise(file, { autoClose: false }).catch(blame(notAnArchive))
  try {
    const entries = await listEntries(zip).catch(blame(notAnArchive))
    return await work({
      has: (name) => entries.has(name),
      async read(name, limit) {
        const entry = entries.get(name)
        if (!entry) throw damagedArchive(message('ledger.lacksFile', { name }))
        if (entry.uncompressedSize > limit)
          throw new InputError(message('ledger.partTooLarge', { name, ...megabytes(limit) }))
        const unreadable = () => damagedArchive(message('ledger.unreadableFile', { name }))
        // yauzl stops at the stated size, but leaves the checksum to its caller.
        const bytes = await zip.openReadStreamPromise(entry).then(buffer).catch(blame(unreadable))
        if (crc32(bytes) !== entry.crc32) throw unreadable()
        return bytes
      },
    })
  } finally {
    zip.close()
  }
}
