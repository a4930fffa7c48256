import { clamp } from '../find/numbers.ts'
import { cutPatch, findGaps, offset, widthOf, type Patch } from '../find/patch.ts'
import { findRows, startsColumn } from '../find/rows.ts'
import type { Task } from '../reader.ts'

/** A row of ink in the smallest parts that an entry may be made of. */
export interface Row {
  parts: Patch[]
  /** For each part but the last, the log-odds that an entry ends with it, judging by the layout alone. */
  seams: number[]
}

/** In bodies. Beyond `reach` a gap always ends an entry; inside a patch, one below `narrowest` never does. */
const spacing = {
  words: { reach: 2.6, narrowest: 0.45, even: 0.85, slope: 5 },
  sums: { reach: 6, narrowest: 0.9, even: 2.6, slope: 2.5 },
} as const

/** The log-odds that the map's own break between words is worth, and the edge of a column. */
const MAP_BREAK = 2
const COLUMN_EDGE = 5

/** Finds where one entry may end and the next begin. */
export function findSeams(patches: Patch[], usualBody: number, kind: Task['kind']): Row[] {
  const { reach, narrowest, even, slope } = spacing[kind]
  const chains = findRows(patches, usualBody, reach)
  return chains.map((chain) => {
    const body = Math.max(
      0.8 * usualBody,
      ...chain.filter((patch) => widthOf(patch) > patch.body).map((patch) => patch.body),
    )
    const pieces = chain.flatMap((source) => {
      const places = findGaps(source).filter(({ width }) => width > narrowest * body)
      return cutPatch(
        source,
        places.map(({ at }) => at),
      ).map((part) => ({ part, source }))
    })
    const seams = pieces.slice(1).map(({ part, source }, index) => {
      const before = pieces[index]!
      const gap = offset(before.part, part).gap / body
      const byWidth = clamp(slope * (gap - even), -5, 9)
      const isBreak = source !== before.source
      if (kind === 'sums')
        return byWidth + (gap > narrowest && startsColumn(part, chains, body) ? COLUMN_EDGE : 0)
      return byWidth + (isBreak ? MAP_BREAK : -MAP_BREAK)
    })
    return { parts: pieces.map(({ part }) => part), seams }
  })
}
