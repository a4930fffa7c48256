import type { Candidate } from '../reading.ts'

/** Ink is clear when its chance of spelling a text is this far above that of the likeliest one. */
const unmistakable = 0.94

/** Less sure ink is still clear when it fits the text this many times better. */
const clear = { leastInk: 0.2, ratio: 300 }

/**
 * The best guess, from candidates in order of chance. What the ink clearly spells leads whatever else is likelier,
 * so that a slip of the pen is never mended.
 */
export function leadOf<C extends Pick<Candidate, 'ink'>>(candidates: readonly C[]): C | undefined {
  const [likeliest] = candidates
  if (!likeliest) return undefined
  const clearest = candidates.reduce((best, one) => (one.ink > best.ink ? one : best))
  const enough = Math.min(likeliest.ink + unmistakable, Math.max(clear.leastInk, clear.ratio * likeliest.ink))
  return clearest.ink >= enough ? clearest : likeliest
}
