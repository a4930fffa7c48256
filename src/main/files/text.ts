import { InputError } from '../../shared/input-error.ts'

const sampleBytes = 4096

const notText: [opening: string, what: string][] = [
  ['PK\x03\x04', 'a zip, Word or Excel file'],
  ['\xd0\xcf\x11\xe0', 'a Word or Excel file'],
  ['%PDF-', 'a PDF'],
  ['{\\rtf', 'rich text (RTF)'],
]

/** By its byte-order mark, or else by the zero that is half of every plain letter. */
function utf16Of(sample: Uint8Array): string | undefined {
  if (sample[0] === 0xff && sample[1] === 0xfe) return 'utf-16le'
  if (sample[0] === 0xfe && sample[1] === 0xff) return 'utf-16be'
  const zeros = (parity: number): number =>
    sample.filter((byte, at) => byte === 0 && at % 2 === parity).length
  const [even, odd] = [zeros(0), zeros(1)]
  if (odd > sample.length / 4 && even < odd / 4) return 'utf-16le'
  if (even > sample.length / 4 && odd < even / 4) return 'utf-16be'
  return undefined
}

function decode(bytes: Uint8Array, fallback: string): string {
  const utf16 = utf16Of(bytes.subarray(0, sampleBytes))
  if (utf16) return new TextDecoder(utf16).decode(bytes)
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    // Streaming avoids a shortcut in some Node releases that reads Windows-1252 as Latin-1.
    return new TextDecoder(fallback).decode(bytes, { stream: true })
  }
}

/** Plain line ends and spaces, without the invisible marks that editors and web pages leave. */
export const tidyText = (text: string): string =>
  text
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(/[\u00a0\u2000-\u200a\u202f\u3000]/g, ' ')
    .replace(/[\ufeff\u200b\u200e\u200f\u2060\u00ad]/g, '')

/** UTF-8, UTF-16 or else `fallback`, tidied. Refuses what is not text. */
export function decodeText(bytes: Uint8Array, fallback = 'windows-1252'): string {
  const opening = String.fromCharCode(...bytes.subarray(0, 8))
  const known = notText.find(([start]) => opening.startsWith(start))
  if (known) throw new InputError(`This is ${known[1]}. Save it as plain text or CSV`)
  const decoded = decode(bytes, fallback)
  // Old DOS programs end a file with Ctrl-Z.
  const text = tidyText(decoded.endsWith('\x1a') ? decoded.slice(0, -1) : decoded)
  // eslint-disable-next-line no-control-regex -- control characters are what tell a binary file
  const control = text.search(/[\0-\x08\x0e-\x1f]/)
  if (control >= 0) {
    const line = text.slice(0, control).split('\n').length
    throw new InputError(`This is a binary file, not plain text: line ${line} has a control character`)
  }
  return text
}

/** The lines that hold anything, trimmed, one at a time so that a huge file is never split whole. */
export function* linesOf(text: string): Generator<string, undefined> {
  for (const [line] of text.matchAll(/\S[^\n]*/g)) yield line.trimEnd()
}
