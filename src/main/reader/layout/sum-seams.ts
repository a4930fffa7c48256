import { clamp, quantile, sum } from '../../../shared/numbers.ts'
import {
  cutPatch,
  findGaps,
  heightOf,
  indent,
  joinPatches,
  makePatch,
  offset,
  widthOf,
  type Patch,
} from '../detect/patch.ts'
import { findRows, startsColumn } from '../detect/rows.ts'
import { usualBody } from '../detect/share-ink.ts'
import type { Ink } from '../detect/survey.ts'
import type { InkRow } from './ink-row.ts'

/** In bodies: how far a line is followed, and the narrowest gap that may end a sum, or a list number. */
const REACH = 25
const NARROWEST = { sum: 0.9, number: 0.4 }
const WIDEST_NUMBER = 2.4
const WIDEST_SIGN = 1.5
/** A gap stands out if it is this many times the line's usual one. */
const STANDS_OUT = 1.4
/** A gap of so many bodies, or so many usual gaps if that is more, is as likely to end a sum as not. */
const EVEN = { bodies: 2.6, gaps: 2.2 }
/** In log-odds. */
const ODDS = { ordinary: -8, slope: 2.5, widest: 7, columnEdge: 5, afterNumber: -1 }

interface Line {
  parts: Patch[]
  /** In bodies, after each part but the last. */
  gaps: number[]
  usualGap: number
  body: number
}

const gapsOf = (parts: Patch[], body: number): number[] =>
  parts.slice(1).map((part, at) => offset(parts[at]!, part).gap / body)

/** The bars of = and the dots of ÷ lie one above another, which a chain from left to right cannot follow. */
function joinStacked(patches: Patch[], body: number): Patch[] {
  const signs: Patch[] = []
  for (const patch of patches.toSorted((a, b) => b.cells.length - a.cells.length)) {
    const isPartOf = (sign: Patch) => {
      const [after, before] = [offset(sign, patch), offset(patch, sign)]
      return Math.max(after.gap, before.gap) < -0.5 * widthOf(patch) && Math.abs(after.drop) < 0.8 * body
    }
    const at = widthOf(patch) < 1.5 * body ? signs.findIndex(isPartOf) : -1
    if (at < 0) signs.push(patch)
    else signs[at] = joinPatches([signs[at]!, patch])
  }
  return signs
}

/** No sum starts or ends with a dash or a dot. A lone stroke there is a 1 or a bracket only if it is near. */
function trimSpecks(chain: Patch[], specks: Set<Patch>, body: number): Patch[] {
  const gaps = gapsOf(chain, body)
  const near = Math.max(4, 1.6 * quantile(gaps, 0.5))
  const isSign = (patch: Patch, gap = Infinity) =>
    !specks.has(patch) || (heightOf(patch) > 0.6 * body && gap < near)
  const start = chain.findIndex((patch, at) => isSign(patch, gaps[at]))
  const end = chain.findLastIndex((patch, at) => isSign(patch, gaps[at - 1]))
  const kept = chain.slice(start, end + 1)
  return start >= 0 && kept.some((patch) => !specks.has(patch)) ? kept : []
}

/** Signs that stand close show no gap on the map. Without theirs, the gap between two columns would be the usual one. */
function unseenGaps(patch: Patch, seen: { width: number }[], body: number): number[] {
  const signs = Math.floor((widthOf(patch) - sum(seen.map(({ width }) => width))) / (WIDEST_SIGN * body))
  return Array.from({ length: signs - 1 - seen.length }, () => 0)
}

function measureLine(chain: Patch[], sheetBody: number): Line {
  const body = Math.max(0.8 * sheetBody, usualBody(chain))
  const inner = chain.map(findGaps)
  const between = gapsOf(chain, body)
  const parts = chain.flatMap((patch, index) => {
    // A number's full stop may have gone with the sum after it, so the distance is from the start of both.
    const start = chain[between.slice(0, index).findLastIndex((gap) => gap > EVEN.bodies) + 1]!
    const isAfterNumber = (at: number) => indent(start, patch) + at - patch.left < WIDEST_NUMBER * body
    const cuts = inner[index]!.filter(
      ({ at, width }) => width > body * (isAfterNumber(at) ? NARROWEST.number : NARROWEST.sum),
    )
    return cutPatch(
      patch,
      cuts.map(({ at }) => at),
    )
  })
  const all = [
    ...between,
    ...inner.flat().map(({ width }) => width / body),
    ...chain.flatMap((patch, index) => unseenGaps(patch, inner[index]!, body)),
  ]
  return { parts, gaps: gapsOf(parts, body), usualGap: quantile(all, 0.7), body }
}

const standsOut = (gap: number, { usualGap }: Line): boolean =>
  gap > Math.max(NARROWEST.sum, STANDS_OUT * usualGap)

/** The stretches of a line between the gaps that stand out. */
function runsOf(line: Line): Patch[][] {
  const runs: Patch[][] = []
  line.parts.forEach((part, at) => {
    if (at === 0 || standsOut(line.gaps[at - 1]!, line)) runs.push([])
    runs.at(-1)!.push(part)
  })
  return runs
}

/** A lone sign shows no angle, but a row of them does. A short row counts for little against the map's guess. */
function levelled(run: Patch[], body: number): Patch[] {
  if (run.length < 3) return run
  const whole = joinPatches(run)
  const places = run.map((part) => {
    const { gap, drop } = offset(whole, { ...part, angle: whole.angle })
    return { along: gap + (widthOf(whole) + widthOf(part)) / 2, drop }
  })
  const middle = sum(places.map(({ along }) => along)) / places.length
  const slope =
    sum(places.map(({ along, drop }) => (along - middle) * drop)) /
    (sum(places.map(({ along }) => (along - middle) ** 2)) + (5 * body) ** 2)
  return run.map((part) => makePatch(part.cells, part.stride, { ...part, angle: whole.angle + slope }))
}

/** Whether a list number may end with this part: it starts a sum and is narrow, or is the full stop after such a one. */
function mayEndNumber(line: Line, at: number): boolean {
  const { parts, gaps, body } = line
  const part = parts[at]!
  if (at === 0 || standsOut(gaps[at - 1]!, line)) return widthOf(part) < WIDEST_NUMBER * body
  const isDot = Math.max(widthOf(part), heightOf(part)) < 0.4 * body
  return isDot && offset(parts[at - 1]!, part).drop > 0.25 * body && mayEndNumber(line, at - 1)
}

/** A line is one sum, however much room it has in it, unless a gap stands out among its own. */
export function findSumSeams({ patches, specks, body: sheetBody }: Ink): InkRow[] {
  const speckSet = new Set(specks)
  const lines = findRows(joinStacked([...patches, ...specks], sheetBody), sheetBody, REACH)
    .map((chain) => trimSpecks(chain, speckSet, sheetBody))
    .filter((chain) => chain.length > 0)
    .map((chain) => measureLine(chain, sheetBody))
  const runs = lines.map((line) => runsOf(line).map(joinPatches))
  return lines.map((line) => {
    const { parts, gaps, usualGap, body } = line
    const even = Math.max(EVEN.bodies, EVEN.gaps * usualGap)
    const seams = gaps.map((gap, at) => {
      const byWidth = clamp((ODDS.slope * (gap - even)) / Math.max(1, usualGap), -4, ODDS.widest)
      const odds = standsOut(gap, line)
        ? byWidth + (startsColumn(parts[at + 1]!, runs, body) ? ODDS.columnEdge : 0)
        : ODDS.ordinary
      return gap > NARROWEST.number && mayEndNumber(line, at) ? Math.max(odds, ODDS.afterNumber) : odds
    })
    return { parts: runsOf(line).flatMap((run) => levelled(run, body)), seams, body }
  })
}
