import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { InputError } from '../../../shared/input-error.ts'
import { withoutMetadata } from '../../reader/image/metadata.ts'
import { putInPlace, type DataFolder } from '../folder.ts'

/** Null for a file that is too damaged to be a photo. */
function stripped(bytes: Buffer): Uint8Array | null {
  try {
    return withoutMetadata(bytes)
  } catch (error) {
    if (error instanceof InputError) return null
    throw error
  }
}

/** Before format 3, a phone's file was stored with its metadata. Each keeps its name, by which the backups know it. */
export function stripRawPhotos({ photos, drafts }: DataFolder): void {
  const draft = join(drafts, 'stripped')
  for (const name of readdirSync(photos).filter((each) => each.endsWith('.jpg'))) {
    const bytes = readFileSync(join(photos, name))
    const bare = stripped(bytes)
    if (!bare || bytes.equals(bare)) continue
    writeFileSync(draft, bare)
    putInPlace(draft, join(photos, name))
  }
}
