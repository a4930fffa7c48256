import type { PlacedReading } from '../../../shared/reading.ts'
import { boxOf, widthOf } from '../find/patch.ts'
import type { Survey } from '../find/survey.ts'
import type { Found } from './looks.ts'

/** The map's chance that a word is crossed out: where it may be, and where it is. */
const STRUCK = { maybe: 0.35, likely: 0.6, surely: 0.9 }
/** The map's chance that a patch is writing, above which it is never thrown away. */
export const CLEAR_WRITING = 0.8

const signsIn = ({ look }: Found) => look.free.text.replace(/[^\p{L}\p{N}#]/gu, '').length

/** False for list marks, and for specks and scraps that are too small and spell too little to be an answer. */
export function couldBeEntry(found: Found, body: number, isAlone: boolean): boolean {
  const { patch, look } = found
  const length = widthOf(patch) / body
  if (look.isMark) return patch.mark < 0.5 && length > 2.5
  // The map mistakes some small words for marks, but a mark stands beside something.
  const letters = look.free.text.replace(/\P{L}/gu, '').length
  if (patch.mark > 0.5 && signsIn(found) < 4 && letters < (isAlone ? 1 : 3) && length < 4) return false
  if (patch.body < 0.4 * body) return signsIn(found) >= 3 && patch.writing > CLEAR_WRITING
  if (patch.writing < CLEAR_WRITING)
    return length > 1.2 && (signsIn(found) >= 2 || patch.struck > STRUCK.likely)
  return length > 1.3 || signsIn(found) >= 2
}

/** The map and the recogniser both look for crossing out. It is sure only where they do not disagree. */
export async function toEntry(
  { patch, look, doubted }: Found,
  { view, photo }: Survey,
): Promise<PlacedReading> {
  const { crossedOut: readsAsStruck, ...reading } = await look.reconsider()
  const box = boxOf(patch, view, photo)
  if (readsAsStruck || patch.struck > STRUCK.likely) {
    const sure = patch.struck > STRUCK.surely && Boolean(readsAsStruck)
    return { ...reading, box, crossedOut: true, sure }
  }
  const isClear = !doubted && patch.struck < STRUCK.maybe && patch.writing > 0
  return { ...reading, box, sure: reading.sure && isClear }
}
