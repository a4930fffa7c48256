import { sum } from '../../../shared/numbers.ts'
import { cutPatch, findGaps, heightOf, joinPatches, makePatch, offset, widthOf, type Patch } from './patch.ts'
import { usualBody } from './share-ink.ts'
import type { Survey } from './survey.ts'
import { rotate, type Point } from './view.ts'

const atAngle = (patch: Patch, angle: number): Patch =>
  makePatch(patch.cells, patch.stride, { ...patch, angle })

/** The line of ink that `seed` is a word of. All lie at its angle. */
function followLine(seed: Patch, others: Patch[]): Patch[] {
  const size = heightOf(seed)
  const line = [seed]
  for (const word of line) {
    for (const other of others) {
      if (line.includes(other) || heightOf(other) > 1.6 * size) continue
      const [after, before] = [offset(word, other), offset(other, word)]
      if (Math.max(after.gap, before.gap) < 2 * size && Math.abs(after.drop) < 0.6 * size) line.push(other)
    }
  }
  return line
}

/** Unlike the signs of spaced sums, which may stand one above another by chance, a line is mostly ink. */
function isUnbroken(words: Patch[]): boolean {
  const gaps = words.flatMap(findGaps).filter(({ width }) => width > 0.7 * heightOf(words[0]!))
  const inked = sum(words.map(widthOf)) - sum(gaps.map(({ width }) => width))
  return inked > 0.8 * widthOf(joinPatches(words))
}

/** Where rows lie close, their signs can look like a line. But it has no long word, and each row goes on beside it. */
function crossesRows(words: Patch[], others: Patch[], body: number): boolean {
  if (words.some((word) => widthOf(word) > 4.5 * body)) return false
  const line = joinPatches(words)
  const beside = others.filter((other) => {
    const apart = [other.centre[0] - line.centre[0], other.centre[1] - line.centre[1]] as Point
    const [along, across] = rotate(apart, -line.angle).map(Math.abs) as Point
    return along < widthOf(line) / 2 && across - (heightOf(line) + widthOf(other)) / 2 < 3 * body
  })
  return beside.length >= Math.max(2, widthOf(line) / (3 * body))
}

/** The map may join two signs that stand one above the other. Unlike a dot, each has a letter's height. */
function cutIntoRows(patch: Patch, body: number): Patch[] {
  if (widthOf(patch) > 1.6 * body || heightOf(patch) < 2.2 * body) return [patch]
  const column = atAngle(patch, patch.angle + Math.PI / 2)
  const cuts = findGaps(column)
    .map(({ at }) => at)
    .filter((at) => Math.min(at - column.left, column.right - at) > 0.8 * body)
  return cutPatch(column, cuts).map((sign) => atAngle(sign, patch.angle))
}

/** Parts the lines that run up or down the page, as print in a margin does, from the level writing. */
export function partSideways(survey: Survey): { level: Survey; sideways: Patch[] } {
  const level = survey.angle - survey.view.angle
  const isSteep = (patch: Patch) => Math.cos(2 * (patch.angle - level)) < 0
  const body = usualBody(survey.patches.filter((patch) => !isSteep(patch))) || survey.body
  // Only narrow ink can be part of such a line.
  const turned = new Map(
    [...survey.patches, ...survey.specks]
      .filter((patch) => isSteep(patch) || widthOf(patch) < 2.5 * body)
      .map((patch) => [atAngle(patch, level + Math.PI / 2), patch]),
  )
  const taken = new Set<Patch>()
  const sideways: Patch[] = []
  for (const seed of [...turned.keys()].sort((a, b) => b.cells.length - a.cells.length)) {
    const source = turned.get(seed)!
    // Unlike a bracket or a 1, a word has ink all through it.
    const isWordShaped = widthOf(seed) > 2.5 * heightOf(seed) && seed.cells.length > 2.5 * widthOf(seed)
    if (taken.has(source) || !(isSteep(source) || isWordShaped)) continue
    const free = [...turned.keys()].filter((patch) => !taken.has(turned.get(patch)!))
    const chain = followLine(seed, free)
    const words = isUnbroken(chain) ? chain : [seed]
    const line = joinPatches(words)
    if (!isUnbroken(words) || widthOf(line) <= (isSteep(source) ? 2.5 : 6) * body) continue
    const own = words.map((word) => turned.get(word)!)
    const others = survey.patches.filter((patch) => !own.includes(patch))
    if (crossesRows(words, others, body)) continue
    for (const word of words) taken.add(turned.get(word)!)
    sideways.push(line)
  }
  const patches = survey.patches
    .filter((patch) => !taken.has(patch))
    .map((patch) => (isSteep(patch) ? atAngle(patch, level) : patch))
    .flatMap((patch) => cutIntoRows(patch, body))
  const specks = survey.specks.filter((speck) => !taken.has(speck))
  return { level: { ...survey, patches, specks, body: usualBody(patches) || body }, sideways }
}
