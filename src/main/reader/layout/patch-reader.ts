import { cropPatch } from '../detect/crop.ts'
import type { Patch } from '../detect/patch.ts'
import type { Survey } from '../detect/survey.ts'
import type { CropReader, Recognition } from './tools.ts'

export type PatchReader = (patch: Patch) => Promise<Recognition>

/** Some ink that has been read. */
export interface Found {
  patch: Patch
  recognition: Recognition
  /** The reading may be clear, but not that this ink is one whole entry. */
  doubted?: boolean
}

/** Reads any one set of cells only once, however it was put together. */
export function makePatchReader(survey: Survey, readCrop: CropReader): PatchReader {
  const known = new Map<string, Promise<Recognition>>()
  return (patch) => {
    const key = `${patch.cells.length} ${patch.cells.reduce((total, cell) => total + cell, 0)}`
    if (!known.has(key)) known.set(key, readCrop(cropPatch(survey, patch)))
    return known.get(key)!
  }
}
