import { clamp } from '../../../shared/numbers.ts'
import { cutPatch, findGaps, offset, widthOf, type Patch } from '../detect/patch.ts'
import { findRows, startsColumn } from '../detect/rows.ts'
import { usualBody } from '../detect/share-ink.ts'
import type { Task } from '../reader.ts'

/** A row of ink in the smallest parts that an entry may be made of. */
export interface InkRow {
  parts: Patch[]
  /** For each part but the last, the log-odds that an entry ends with it, judging by the layout alone. */
  seams: number[]
  body: number
}

/**
 * In bodies. Beyond `reach` a gap always ends an entry, and inside a patch one below `narrowest` never does.
 * A gap of `even` is as likely to as not, and each body more adds `slope` to the log-odds.
 */
const spacing = {
  words: { reach: 2.6, narrowest: 0.45, even: 0.75, slope: 5 },
  sums: { reach: 6, narrowest: 0.9, even: 2.6, slope: 2.5 },
} as const

/** The log-odds that the map's own break between words is worth, and the edge of a column. */
const MAP_BREAK = 2
const COLUMN_EDGE = 5
/** A gap between two single letters says little, however wide it is. */
const BETWEEN_LETTERS = 0.5
/** In bodies: a longer patch may be words that were written close together. */
const LONG_WORD = 6

/** Finds where one entry may end and the next begin. */
export function findSeams(patches: Patch[], sheetBody: number, kind: Task['kind']): InkRow[] {
  const { reach, narrowest, even, slope } = spacing[kind]
  const chains = findRows(patches, sheetBody, reach)
  return chains.map((chain) => {
    const body = Math.max(0.8 * sheetBody, usualBody(chain))
    const pieces = chain.flatMap((source) => {
      const least = kind === 'words' && widthOf(source) > LONG_WORD * body ? narrowest / 3 : narrowest
      const places = findGaps(source).flatMap(({ at, width }) => (width > least * body ? at : []))
      return cutPatch(source, places).map((part) => ({ part, source }))
    })
    const seams = pieces.slice(1).map(({ part, source }, index) => {
      const before = pieces[index]!
      // Slanted tails reach over the space between two words, so it is measured without them.
      const gap =
        (offset(before.part, part).gap + (kind === 'words' ? before.part.tails[1] + part.tails[0] : 0) / 2) /
        body
      const byWidth = clamp(slope * (gap - even), -4, 9) + (before.part.mark > 0.8 ? MAP_BREAK : 0)
      if (kind === 'words') {
        const areLetters = [before.part, part].every((one) => widthOf(one) < 1.6 * body && one.mark < 0.85)
        const odds = byWidth + (source === before.source ? -MAP_BREAK : MAP_BREAK)
        return areLetters ? Math.min(odds, BETWEEN_LETTERS) : odds
      }
      return byWidth + (gap > narrowest && startsColumn(part, chains, body) ? COLUMN_EDGE : 0)
    })
    return { parts: pieces.map(({ part }) => part), seams, body }
  })
}

/** Every stretch of parts that starts and ends where the layout alone would have it. */
export function likelySpans(seams: number[]): [number, number][] {
  const ends = [...seams.flatMap((odds, index) => (odds > 0 ? index + 1 : [])), seams.length + 1]
  return ends.map((end, index) => [ends[index - 1] ?? 0, end])
}
