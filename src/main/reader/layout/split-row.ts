import { sum } from '../../../shared/numbers.ts'
import { joinPatches, offset, widthOf } from '../detect/patch.ts'
import type { Task } from '../reader.ts'
import { isListMark } from './entry.ts'
import type { InkRow } from './ink-row.ts'
import type { Found, PatchReader } from './patch-reader.ts'
import { likelySpans } from './seams.ts'

/** In log-probability: a way of splitting that comes this near to the best puts the best in doubt. */
const DOUBT = 2
/** No reading counts for less than this for each body of its length, so the layout decides where nothing is legible. */
const WORST_SCORE = -1.2
/** For each space that the recogniser sees inside a word. */
const SPACE_COST = 3
/** For each word, since a common one costs nothing else, and STRIKE and OUT would beat STRIKEOUT. */
const WORD_COST = 0.5
const USUAL_LETTERS = 9
const MOST_REGRET = 12
const WAYS_KEPT = 6
const WIDEST_WORD = 16
const MOST_PARTS = 30
/** The spans of one row that are read besides the likely ones. Scribble would have them all read. */
export const MOST_RIVALS = 40

interface Way {
  found: Found[]
  total: number
}

/** What a piece that is no whole sum loses. A loose sign outweighs any gap, so it finds its sum however far off. */
const FRAGMENT = { looseSign: 13, openBracket: 3, bareNumber: 4 }

/** What a list number gains, since its dot also reads well as a times sign. */
const LIST_NUMBER = 6

function costOfFragment(text: string): number {
  const count = (bracket: RegExp) => text.match(bracket)?.length ?? 0
  if (/^[-+x/÷:=*·)]|[-+x/÷:=*·(,;]$/.test(text)) return FRAGMENT.looseSign
  if (text.replaceAll(' ', '').length < 3 || /^[\d ]*$/.test(text)) return FRAGMENT.bareNumber
  return count(/[([]/g) === count(/[)\]]/g) ? 0 : FRAGMENT.openBracket
}

/** How well some ink does as one entry. Players seldom write a word of two letters or half a sum. */
function merit(found: Found, kind: Task['kind'], body: number): number {
  const { patch, recognition } = found
  const { text } = recognition.free
  if (kind === 'sums' && recognition.isMark) return /\d/.test(text) ? LIST_NUMBER : 0
  if (isListMark(found, kind)) return Math.max(-5, 2 * Math.log(patch.mark) - 0.5)
  const score = Math.max(WORST_SCORE * (widthOf(patch) / body + 1), recognition.score)
  if (kind === 'sums') return score - costOfFragment(text)
  const surplus = Math.max(0, text.length - USUAL_LETTERS)
  const spaces = text.match(/\p{L}{2} (?=\p{L}{2})/gu)?.length ?? 0
  const isShort = Math.min(text.length, recognition.reading.text.length) < 3
  return score - surplus - SPACE_COST * spaces - (isShort ? 4 : 0)
}

/** What the layout has against the seam before this part being so. */
const against = (seams: number[], part: number, isBreak: boolean) =>
  Math.max(0, (seams[part - 1] ?? 0) * (isBreak ? -1 : 1))

/** Cuts a row into entries, weighing the layout against how well each piece reads. */
export async function splitRow(
  { parts, seams, body }: InkRow,
  kind: Task['kind'],
  read: PatchReader,
  mostRivals = MOST_RIVALS,
): Promise<Found[]> {
  const readSpan = async (start: number, end: number): Promise<Found> => {
    const patch = joinPatches(parts.slice(start, end))
    return { patch, recognition: await read(patch) }
  }
  const likely: { start: number; end: number; shortfall: number }[] = []
  for (const [start, end] of likelySpans(seams)) {
    likely.push({ start, end, shortfall: -merit(await readSpan(start, end), kind, body) })
  }

  /** Reading is the slow step, so a span is read only if a perfect score could make up for its layout. */
  const isWorthReading = (start: number, end: number, regret: number) => {
    const replaced = likely.filter((span) => span.start < end && span.end > start)
    if (replaced[0]!.start === start && replaced[0]!.end === end) return false
    const [first, last] = [parts[start]!, parts[end - 1]!]
    const width = offset(first, last).gap + widthOf(first) + widthOf(last)
    if (kind === 'words' && width > WIDEST_WORD * body) return false
    return regret < Math.min(MOST_REGRET, DOUBT + sum(replaced.map((span) => span.shortfall)))
  }

  const layoutCost = (start: number, end: number) =>
    sum(seams.slice(start, end - 1).map((odds) => Math.max(0, odds))) + against(seams, end, true)
  const rivalSpans = parts
    .flatMap((_, start) =>
      parts.slice(start, start + MOST_PARTS).map((_, length) => {
        const end = start + length + 1
        return { start, end, regret: layoutCost(start, end) + against(seams, start, true) }
      }),
    )
    .filter(({ start, end, regret }) => isWorthReading(start, end, regret))
    .sort((a, b) => a.regret - b.regret)
  const spans = [...likely, ...rivalSpans.slice(0, mostRivals)]

  const ways: Way[][] = [[{ found: [], total: 0 }]]
  for (let end = 1; end <= parts.length; end++) {
    const here: Way[] = []
    for (const { start } of spans.filter((span) => span.end === end && ways[span.start]!.length)) {
      const found = await readSpan(start, end)
      const isWord = kind === 'words' && !isListMark(found, kind)
      const gain = merit(found, kind, body) - layoutCost(start, end) - (isWord ? WORD_COST : 0)
      here.push(...ways[start]!.map((way) => ({ found: [...way.found, found], total: way.total + gain })))
    }
    ways.push(here.sort((a, b) => b.total - a.total).slice(0, WAYS_KEPT))
  }

  const [best, ...rivals] = ways.at(-1)! as [Way, ...Way[]]
  const close = rivals.filter((way) => way.total > best.total - DOUBT)
  const isUnsettled = (rivalSpans[mostRivals]?.regret ?? Infinity) < DOUBT
  const agrees = (way: Way, { recognition }: Found) =>
    way.found.some((other) => other.recognition.reading.text === recognition.reading.text)
  return best.found.map((found) => ({
    ...found,
    doubted: isUnsettled || !close.every((way) => agrees(way, found)),
  }))
}
