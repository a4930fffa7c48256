/** One character of a reading, with a bit for each of the network's features of its ink. */
export interface Glyph {
  symbol: string
  shape: Uint8Array
  /** From this likeness, another glyph is taken for the same character of one hand. Each model has its own. */
  alike: number
}

export const glyphBits = 256
const glyphBytes = glyphBits / 8

/** As a reading stores its glyphs: the text, the bits in base 64 and `alike`, with spaces between. */
export const writeEmbedding = (text: string, bits: Uint8Array, alike: number): string =>
  `${text} ${btoa(String.fromCharCode(...bits))} ${alike}`

/** For the readings of format 2 that do not say. */
const formerAlike = 0.75

/** No glyphs for an embedding that is missing or of another make. */
export function parseEmbedding(embedding = ''): Glyph[] {
  const [, text = '', encoded = '', alike = formerAlike] =
    /^(\S+) ((?:[a-z\d+/]{4})*(?:[a-z\d+/]{2}==|[a-z\d+/]{3}=)?)(?: (0\.\d+))?$/i.exec(embedding) ?? []
  const bits = Uint8Array.from(atob(encoded), (byte) => byte.charCodeAt(0))
  if (bits.length !== text.length * glyphBytes) return []
  return Array.from(text, (symbol, i) => ({
    symbol,
    alike: Number(alike),
    shape: bits.subarray(i * glyphBytes, (i + 1) * glyphBytes),
  }))
}

/** The share of features that agree: 1 for the same ink, and about a half for unrelated ink. */
export function likeness(a: Glyph, b: Glyph): number {
  let different = 0
  a.shape.forEach((byte, i) => {
    for (let bits = byte ^ b.shape[i]!; bits; bits &= bits - 1) different++
  })
  return 1 - different / glyphBits
}
