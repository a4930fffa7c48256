import { ensureString } from 'ensure-string'
import { InputError } from '../../shared/input-error.ts'
import { message, type PlainCode } from '../../shared/messages/message.ts'

const notText: [opening: string, refusal: PlainCode][] = [
  ['PK\x03\x04', 'files.isZip'],
  ['\xd0\xcf\x11\xe0', 'files.isOldOffice'],
  ['%PDF-', 'files.isPdf'],
  ['{\\rtf', 'files.isRichText'],
]

/** Plain line ends and spaces, without the invisible marks that editors and web pages leave. */
export const tidyText = (text: string): string =>
  text
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(/[\u00a0\u2000-\u200a\u202f\u3000]/g, ' ')
    .replace(/[\ufeff\u200b\u200e\u200f\u2060\u00ad]/g, '')

/** UTF-8, UTF-16 or Windows-1252, unless the file's format declares its `encoding`. Refuses what is not text. */
export function decodeText(bytes: Uint8Array, encoding?: string): string {
  const opening = String.fromCharCode(...bytes.subarray(0, 8))
  const known = notText.find(([start]) => opening.startsWith(start))
  if (known) throw new InputError(message(known[1]))
  const decoded = ensureString(bytes, { encoding })
  // Old DOS programs end a file with Ctrl-Z.
  const text = tidyText(decoded.endsWith('\x1a') ? decoded.slice(0, -1) : decoded)
  // eslint-disable-next-line no-control-regex -- control characters are what tell a binary file
  const control = text.search(/[\0-\x08\x0e-\x1f]/)
  if (control >= 0) {
    const line = text.slice(0, control).split('\n').length
    throw new InputError(message('files.isBinary', { line }))
  }
  return text
}

/** The lines that hold anything, trimmed, one at a time so that a huge file is never split whole. */
export function* linesOf(text: string): Generator<string, undefined> {
  for (const [line] of text.matchAll(/\S[^\n]*/g)) yield line.trimEnd()
}
