import { findBlobs, forNeighbours } from './blobs.ts'
import type { Cores } from './cores.ts'
import type { Maps } from './maps.ts'
import { median, weightedMedian } from '../../../shared/numbers.ts'
import { joinPatches, makePatch, offset, unknownNature, widthOf, type Patch } from './patch.ts'
import { rotate } from './view.ts'

/** In log-odds, and low enough to keep the thin end of a stroke. */
const INK_THRESHOLD = -1
const CLEAR_WORD = 0.76
/** More strokes than this outside any word are a pattern. */
const MOST_STRAYS = 600

/** Ink goes to the core that is nearest along the strokes, which parts words whose tails touch. */
function followStrokes(maps: Maps, { cores, clutter }: Cores): { words: Patch[]; loose: number[][] } {
  const { ink, width } = maps
  const owners = new Int32Array(ink.length)
  const queue: number[] = []
  const owned = cores.map((): number[] => [])
  const claim = (cell: number, owner: number) => {
    if (owners[cell] || ink[cell]! <= INK_THRESHOLD) return
    owners[cell] = owner
    owned[owner - 1]?.push(cell)
    queue.push(cell)
  }
  cores.forEach((core, index) => core.cells.forEach((cell) => claim(cell, index + 1)))
  for (const cell of clutter) claim(cell, cores.length + 1)
  for (const cell of queue) forNeighbours(cell, width, ink.length, (next) => claim(next, owners[cell]!))

  const rest = ink.slice()
  for (const cell of queue) rest[cell] = -Infinity
  return {
    words: cores.flatMap((core, index) =>
      owned[index]!.length ? makePatch(owned[index]!, width, core) : [],
    ),
    loose: findBlobs(rest, width, INK_THRESHOLD),
  }
}

export const usualBody = (patches: Patch[]): number =>
  weightedMedian(
    patches,
    (patch) => patch.body,
    (patch) => patch.cells.length ** 0.5 * patch.writing ** 4,
  )

/** In bodies, from the middle line of a word to the nearest part of a loose stroke. */
function distanceTo(word: Patch, stroke: Patch, body: number): number {
  const [along, across] = rotate(stroke.centre, -word.angle)
  const beside = Math.max(0, word.left - along, along - word.right) - widthOf(stroke) / 2
  // Dots and accents lie well above a word, and little lies below one.
  const rise = (word.middle - across) * (across < word.middle ? 1 : -1.4) - (stroke.bottom - stroke.top) / 2
  return Math.hypot(Math.max(0, beside) * 2, Math.max(0, rise)) / Math.max(body, word.body)
}

/** The loop of a g or the bar of a T sometimes gets a core of its own. */
function isScrapOf(word: Patch, patch: Patch): boolean {
  if (patch.cells.length * 3 > word.cells.length || widthOf(patch) > 2 * word.body) return false
  if (patch.writing > Math.max(CLEAR_WORD, word.writing + 0.1)) return false
  const { gap, drop } = offset(word, patch)
  const isWithin = gap < -0.6 * widthOf(patch) && offset(patch, word).gap < -0.6 * widthOf(patch)
  return isWithin && Math.abs(drop) < 1.5 * word.body
}

/** Puts together loose strokes that stand side by side, as the letters of a word without a core would. */
function gather(strokes: Patch[], body: number): Patch[] {
  const groups: Patch[] = []
  for (const stroke of strokes.toSorted((a, b) => a.centre[0] - b.centre[0])) {
    const index = groups.findLastIndex((group) => {
      const { gap, drop } = offset(group, stroke)
      return gap < body && Math.abs(drop) < 0.8 * body
    })
    if (index < 0) groups.push(stroke)
    else groups[index] = joinPatches([groups[index]!, stroke])
  }
  return groups
}

/** The fibres of a carpet run together into huge, doubtful words, which would swallow the real ones near by. */
function withoutClutter({ words, loose }: ReturnType<typeof followStrokes>) {
  const clear = words.filter(({ writing }) => writing > CLEAR_WORD)
  const largest = clear.length < 3 ? Infinity : 3 * median(clear.map(({ body }) => body))
  return { words: words.filter(({ body, writing }) => body < largest || writing > CLEAR_WORD), loose }
}

/** Accounts for all the ink: each stroke is part of a word, a patch of its own, or a speck too small to be a letter. */
export function shareInk(maps: Maps, cores: Cores): { patches: Patch[]; specks: Patch[] } {
  const followed = withoutClutter(followStrokes(maps, cores))
  const isScrap = (patch: Patch) => followed.words.some((word) => isScrapOf(word, patch))
  const loose = [...followed.loose, ...followed.words.filter(isScrap).map((scrap) => scrap.cells)]
  const words = followed.words.filter((patch) => !isScrap(patch))
  const body = usualBody(words) || 8
  const parts = words.map((word) => [word.cells])
  const strays: Patch[] = []
  for (const cells of loose) {
    if (!cells.some((cell) => maps.ink[cell]! > 0.5)) continue
    const stroke = makePatch(cells, maps.width, unknownNature(cores.angle))
    let [nearest, least] = [-1, 1.4]
    words.forEach((word, index) => {
      const distance = distanceTo(word, stroke, body)
      if (distance < least) [nearest, least] = [index, distance]
    })
    if (nearest >= 0) parts[nearest]!.push(cells)
    else strays.push(stroke)
  }
  // A 1 or an I has no width, so it is known by standing on the line of a word.
  const isOnLine = (patch: Patch) =>
    patch.body > 0.6 * body &&
    patch.body < 2 * body &&
    words.some((word) => {
      const [after, before] = [offset(word, patch), offset(patch, word)]
      return Math.abs(after.drop) < 0.5 * body && Math.max(after.gap, before.gap) < 2 * body
    })
  const isLetterSized = (patch: Patch) =>
    (patch.body > 0.4 * body && widthOf(patch) > 0.5 * body) || isOnLine(patch)
  const groups = cores.clutter.length > 0 || strays.length > MOST_STRAYS ? [] : gather(strays, body)
  const whole = (word: Patch, index: number) =>
    parts[index]!.length > 1 ? makePatch(parts[index]!.flat(), maps.width, word) : word
  return {
    patches: [...words.map(whole), ...groups.filter(isLetterSized)],
    specks: groups.filter((group) => !isLetterSized(group)),
  }
}
