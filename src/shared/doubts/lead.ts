import type { Candidate } from '../reading.ts'

type Spelt = Pick<Candidate, 'text' | 'ink'>

/** Any ink is clear when its chance of spelling a text is this far above that of the likeliest one. */
const unmistakable = 0.94

/**
 * The networks mistake a letter far more often than they miscount, while a letter too many or too few is a writer's
 * usual slip. So a text that differs in no other way needs only this much ink, and this many times the likeliest's.
 */
const clearCount = { doubled: { leastInk: 0.1, ratio: 4.5 }, other: { leastInk: 0.2, ratio: 10 } }

const undoubled = (text: string): string => text.replace(/(.)\1+/g, '$1')

/** Not RN for M, or U for LL, which are slips of the reader. */
function differInCountOnly(a: string, b: string): boolean {
  const [short, long] = a.length < b.length ? [a, b] : [b, a]
  let matched = 0
  for (const character of long) if (character === short[matched]) matched++
  return matched === short.length
}

function isClearer({ text, ink }: Spelt, likeliest: Spelt): boolean {
  if (ink - likeliest.ink >= unmistakable) return true
  const { leastInk, ratio } = clearCount[undoubled(text) === undoubled(likeliest.text) ? 'doubled' : 'other']
  return differInCountOnly(text, likeliest.text) && ink >= Math.max(leastInk, ratio * likeliest.ink)
}

/**
 * The best guess, from candidates in order of chance. What the ink clearly spells leads whatever else is likelier,
 * so that a slip of the pen is never mended.
 */
export function leadOf<C extends Spelt>(candidates: readonly C[]): C | undefined {
  const [likeliest] = candidates
  if (!likeliest) return undefined
  const clearest = candidates.reduce((best, one) => (one.ink > best.ink ? one : best))
  return isClearer(clearest, likeliest) ? clearest : likeliest
}
