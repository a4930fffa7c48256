import pLimit from 'p-limit'
import { sum } from '../../../shared/numbers.ts'
import type { Patch } from '../detect/patch.ts'
import { CLEAR_WRITING, LIKELY_SIGN, type Ink } from '../detect/survey.ts'
import type { Task } from '../reader.ts'
import { siftRow } from './entry.ts'
import type { InkRow } from './ink-row.ts'
import { findLeftovers } from './leftovers.ts'
import { knowingNumbers } from './numbering.ts'
import type { Found, PatchReader } from './patch-reader.ts'
import { isHandwritten } from './print.ts'
import { findSeams } from './seams.ts'
import { MOST_RIVALS, splitRow } from './split-row.ts'

/** Other ways to split the rows, beyond which a cluttered sheet is not read any better. */
const RIVALS_A_SHEET = 400
/** Pieces of ink in hand, so that one is cropped or decoded while the networks read others. */
export const AT_ONCE = 6

/** The slow second model works while other rows are read. A failure is met by whoever awaits the reading. */
function startSecondOpinion({ patch, recognition }: Found): void {
  if (isHandwritten(patch)) recognition.reconsider().catch(() => undefined)
}

async function readRows(
  rows: InkRow[],
  body: number,
  kind: Task['kind'],
  read: PatchReader,
  onProgress?: (share: number) => void,
): Promise<{ found: Found[]; marks: Found[] }> {
  const parts = sum(rows.map((row) => row.parts.length))
  const top = Math.min(...rows.map((row) => row.parts[0]!.centre[1]))
  let done = 0
  const sifted = await pLimit(AT_ONCE).map(rows, async (row) => {
    const rivals = Math.min(MOST_RIVALS, Math.ceil((RIVALS_A_SHEET * row.parts.length) / parts))
    const pieces = await splitRow(row, kind, read, rivals)
    onProgress?.(++done / rows.length)
    const { entries, marks } = siftRow(pieces, kind, body)
    // The top line may be a name, which needs no second opinion.
    if (row.parts[0]!.centre[1] > top) entries.forEach(startSecondOpinion)
    return { entries, marks }
  })
  return { found: sifted.flatMap(({ entries }) => entries), marks: sifted.flatMap(({ marks }) => marks) }
}

/** All that may be an entry, row by row and then among what the rows left over. */
export async function readInk(
  { patches, specks, body }: Ink,
  isOnPage: (patch: Patch) => boolean,
  { kind }: Task,
  read: PatchReader,
  onProgress?: (share: number) => void,
): Promise<Found[]> {
  const onPage = { patches: patches.filter(isOnPage), specks: specks.filter(isOnPage), body }
  const least = kind === 'words' ? CLEAR_WRITING : LIKELY_SIGN
  const rows = findSeams(
    { ...onPage, patches: patches.filter((it) => it.writing > least || isOnPage(it)) },
    kind,
  )
  const first = await readRows(rows, body, kind, read, onProgress)
  const readNumbered = kind === 'sums' && knowingNumbers(read, first.marks, body)
  const { found, marks } = readNumbered ? await readRows(rows, body, kind, readNumbered) : first
  const placed = [...found, ...marks].map(({ patch }) => patch)
  return [...found, ...(await findLeftovers(onPage, placed, kind, read))]
}
