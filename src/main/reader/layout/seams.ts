import { clamp } from '../../../shared/numbers.ts'
import { cutPatch, findGaps, joinPatches, offset, widthOf, type Patch } from '../detect/patch.ts'
import { findRows } from '../detect/rows.ts'
import { usualBody } from '../detect/share-ink.ts'
import type { Ink } from '../detect/survey.ts'
import type { Task } from '../reader.ts'
import type { InkRow } from './ink-row.ts'
import { findSumSeams } from './sum-seams.ts'

/**
 * In bodies. Beyond `reach` a gap always ends an entry, and inside a patch one below `narrowest` never does.
 * A gap of `even` is as likely to as not, and each body more adds `slope` to the log-odds.
 */
const spacing = { reach: 2.6, narrowest: 0.45, even: 0.75, slope: 5 }

/** The log-odds that the map's own break between words is worth. */
const MAP_BREAK = 2
/** A gap between two single letters says little, however wide it is. */
const BETWEEN_LETTERS = 0.5
/** In bodies: a longer patch may be words that were written close together. */
const LONG_WORD = 6

/** The map takes the first of some widely spaced letters for a list mark. A true one stands further off than they do. */
function doubtMark(part: Patch, [next, after]: Patch[], body: number): Patch {
  const isSpacedAlike = next && after && offset(next, after).gap > 0.6 * offset(part, next).gap
  return isSpacedAlike && widthOf(next) < 1.6 * body ? { ...part, mark: Math.min(part.mark, 0.6) } : part
}

function findWordSeams({ patches, body: sheetBody }: Ink): InkRow[] {
  const { reach, narrowest, even, slope } = spacing
  return findRows(patches, sheetBody, reach).map((chain) => {
    const body = Math.max(0.8 * sheetBody, usualBody(chain))
    const cut = chain.flatMap((source) => {
      const least = widthOf(source) > LONG_WORD * body ? narrowest / 3 : narrowest
      const places = findGaps(source).flatMap(({ at, width }) => (width > least * body ? at : []))
      return cutPatch(source, places).map((part) => ({ part, source }))
    })
    const parts = cut.map(({ part }) => part)
    const pieces = cut.map(({ part, source }, at) => ({
      part: doubtMark(part, parts.slice(at + 1), body),
      source,
    }))
    const seams = pieces.slice(1).map(({ part, source }, index) => {
      const before = pieces[index]!
      // Slanted tails reach over the space between two words, so it is measured without them.
      const gap = (offset(before.part, part).gap + (before.part.tails[1] + part.tails[0]) / 2) / body
      const byWidth = clamp(slope * (gap - even), -4, 9) + (before.part.mark > 0.8 ? MAP_BREAK : 0)
      const areLetters = [before.part, part].every((one) => widthOf(one) < 1.6 * body && one.mark < 0.85)
      const odds = byWidth + (source === before.source ? -MAP_BREAK : MAP_BREAK)
      return areLetters ? Math.min(odds, BETWEEN_LETTERS) : odds
    })
    return { parts: pieces.map(({ part }) => part), seams, body }
  })
}

/** Finds where one entry may end and the next begin. */
export const findSeams = (ink: Ink, kind: Task['kind']): InkRow[] =>
  kind === 'words' ? findWordSeams(ink) : findSumSeams(ink)

/** Every stretch of parts that starts and ends where the layout alone would have it, by more than the odds `least`. */
export function likelySpans(seams: number[], least = 0): [number, number][] {
  const ends = [...seams.flatMap((odds, index) => (odds > least ? index + 1 : [])), seams.length + 1]
  return ends.map((end, index) => [ends[index - 1] ?? 0, end])
}

/** The entries as the layout alone has them. Take samples from these: a lone letter or half a sum shows nothing. */
export const likelyEntries = (ink: Ink, kind: Task['kind']): Patch[] =>
  findSeams(ink, kind).flatMap(({ parts, seams }) =>
    likelySpans(seams, BETWEEN_LETTERS).map((span) => joinPatches(parts.slice(...span))),
  )
