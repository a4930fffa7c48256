import type { Patch } from '../detect/patch.ts'

/** A row of ink in the smallest parts that an entry may be made of. */
export interface InkRow {
  parts: Patch[]
  /** For each part but the last, the log-odds that an entry ends with it, judging by the layout alone. */
  seams: number[]
  body: number
}
