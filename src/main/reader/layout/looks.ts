import { cropPatch } from '../detect/crop.ts'
import type { Patch } from '../detect/patch.ts'
import type { Survey } from '../detect/survey.ts'
import type { CropReader, Look } from './tools.ts'

export type PatchReader = (patch: Patch) => Promise<Look>

/** Some ink that has been read. */
export interface Found {
  patch: Patch
  look: Look
  /** The reading may be clear, but not that this ink is one whole entry. */
  doubted?: boolean
}

/** Reads any one set of cells only once, however it was put together. */
export function makePatchReader(survey: Survey, readCrop: CropReader): PatchReader {
  const looks = new Map<string, Promise<Look>>()
  return (patch) => {
    const key = `${patch.cells.length} ${patch.cells.reduce((total, cell) => total + cell, 0)}`
    if (!looks.has(key)) looks.set(key, readCrop(cropPatch(survey, patch)))
    return looks.get(key)!
  }
}
