import { median } from '../../../shared/numbers.ts'
import { heightOf, joinPatches, widthOf, type Patch } from '../detect/patch.ts'
import { findRows } from '../detect/rows.ts'
import type { Ink } from '../detect/survey.ts'
import type { Task } from '../reader.ts'
import type { Found, PatchReader } from './patch-reader.ts'

/** In bodies: scraps this near each other may be one answer. */
const REACH = { words: 2.6, sums: 6 }
/** As a share of the entries' contrast: fainter scraps are stains, ruling and rubbings out. */
const FAINTEST = 0.5
const MOST_READ = 30

/** What a piece of ink must spell to be worth a question, if it is not of a word's size. */
const spelling = { words: /\p{L}.*\p{L}/u, sums: /\d/ }

/** The ink that looks like writing but ended in no entry, list mark or print, for a person to look at. */
export async function findLeftovers(
  { patches, specks, body }: Ink,
  placed: Patch[],
  kind: Task['kind'],
  read: PatchReader,
): Promise<Found[]> {
  const taken = new Set(placed.flatMap(({ cells }) => cells))
  const faintest = FAINTEST * median(placed.map(({ contrast }) => contrast))
  const scraps = [...patches, ...specks].filter(
    ({ cells, contrast }) => contrast > faintest && !cells.some((cell) => taken.has(cell)),
  )
  const groups = findRows(scraps, 0.5 * body, 2 * REACH[kind])
    .map(joinPatches)
    .filter((group) => group.writing > 0.3 && heightOf(group) > 0.4 * body)
    .sort((a, b) => b.cells.length - a.cells.length)
  const found: Found[] = []
  for (const patch of groups.slice(0, MOST_READ)) {
    const recognition = await read(patch)
    const isWordSized = widthOf(patch) > 2.5 * body && patch.body > 0.5 * body
    const isSpelt = spelling[kind].test(recognition.free.text) && patch.writing > 0.6
    // Letters of two lines that have run together spell nothing, and each is missing from its word.
    const spansLines = heightOf(patch) > 3 * body && widthOf(patch) > body && patch.writing > 0.6
    if (!recognition.isMark && (isWordSized || isSpelt || spansLines))
      found.push({ patch, recognition, doubted: true })
  }
  return found
}
