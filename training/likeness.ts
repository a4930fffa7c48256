import { likeness, type Glyph } from '../src/shared/glyphs.ts'

/** The share of one writer's pairs of different letters that may pass for the same. */
const confusable = 0.003

/** The least likeness that tells the glyphs of each hand apart, and the share of like letters that reach it. */
export function fitAlike(hands: Iterable<Glyph[]>): { alike: number; found: number } {
  const [same, different]: [number[], number[]] = [[], []]
  for (const glyphs of hands)
    for (const [i, a] of glyphs.entries())
      for (const b of glyphs.slice(0, i)) (a.symbol === b.symbol ? same : different).push(likeness(a, b))
  const limit = different.sort((a, b) => b - a)[Math.floor(confusable * different.length)]!
  const alike = Math.round(100 * limit) / 100
  return { alike, found: same.filter((near) => near >= alike).length / same.length }
}
