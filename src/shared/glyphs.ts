/** One character of a reading, with a bit for each of the network's features of its ink. */
export interface Glyph {
  symbol: string
  shape: Uint8Array
}

export const glyphBits = 256
const glyphBytes = glyphBits / 8

/** As a reading stores its glyphs: the text, a space, and the bits in base 64. */
export const writeEmbedding = (text: string, bits: Uint8Array): string =>
  `${text} ${btoa(String.fromCharCode(...bits))}`

/** No glyphs for an embedding that is missing or of another make. */
export function parseEmbedding(embedding = ''): Glyph[] {
  const [, text = '', encoded = ''] =
    /^(\S+) ((?:[a-z\d+/]{4})*(?:[a-z\d+/]{2}==|[a-z\d+/]{3}=)?)$/i.exec(embedding) ?? []
  const bits = Uint8Array.from(atob(encoded), (byte) => byte.charCodeAt(0))
  if (bits.length !== text.length * glyphBytes) return []
  return Array.from(text, (symbol, i) => ({
    symbol,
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
