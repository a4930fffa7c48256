import { expect, test } from 'vitest'
import { decodeText } from '../../../src/main/files/text.ts'

const text = 'café “one”\ntwo\n'
const utf16 = (content) => Buffer.from(content, 'utf16le')

test.each([
  ['UTF-8', Buffer.from(text)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`)],
  ['UTF-16', utf16(`\ufeff${text}`)],
  ['big-endian UTF-16', utf16(`\ufeff${text}`).swap16()],
  ['Windows-1252', Buffer.from('caf\xe9 \x93one\x94\r\ntwo\r\n\x1a', 'latin1')],
  ['old Mac line ends', Buffer.from(text.replaceAll('\n', '\r'))],
  ["a web page's spaces", Buffer.from('café\u00a0“one”\u200b\u2028two\n')],
])('reads %s', (_, bytes) => expect(decodeText(bytes)).toBe(text))

test.each([
  ['\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'binary'],
  ['\0'.repeat(100), 'binary'],
  ['o\0n\0e\0', 'save it as UTF-8'],
  ['PK\x03\x04rest', 'Word or Excel'],
  ['{\\rtf1\\ansi spare}', 'rich text'],
])('refuses %j', (content, cause) => expect(() => decodeText(Buffer.from(content, 'latin1'))).toThrow(cause))
