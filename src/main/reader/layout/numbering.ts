import { indent, type Patch } from '../detect/patch.ts'
import type { Found, PatchReader } from './patch-reader.ts'

const FEWEST_NUMBERS = 2
/** In bodies: how far the numbers of a list stray from their column. */
const RAGGEDNESS = 1.5

/**
 * Numbering is a habit of the whole list. Where some of the marks are numbers, this gives a reader that takes a
 * figure in their column for another, though its dot looks more like a times sign.
 */
export function knowingNumbers(read: PatchReader, marks: Found[], body: number): PatchReader | undefined {
  const numbers = marks.filter(({ recognition }) => /\d[.)]/.test(recognition.free.text))
  if (numbers.length < FEWEST_NUMBERS) return undefined
  const isInColumn = (patch: Patch) =>
    numbers.some((number) => Math.abs(indent(number.patch, patch)) < RAGGEDNESS * body)
  return async (patch) => {
    const recognition = await read(patch)
    const isNumber = /^\d{1,2} ?[.·,)]$/.test(recognition.free.text) && isInColumn(patch)
    return isNumber ? { ...recognition, isMark: true } : recognition
  }
}
