import { decodeHTMLStrict } from 'entities'

// Only the tags that flash cards use, since lexicons have angle brackets of their own: <spare=v>.
const blockTag = /<\/?(?:br|div|p|hr|ul|ol|li|img)(?:\s[^<>]*)?\/?>/gi
const inlineTag = /<\/?(?:[abiu]|em|strong|span|font|su[bp]|mark)(?:\s[^<>]*)?>/gi

/** A line without HTML, Markdown's bold, or Anki's sounds and gaps. */
export function shedMarkup(line: string): string {
  if (!/[<&]|\*\*|\[sound:|\{\{c/.test(line)) return line
  const bare = line
    .replace(blockTag, ' ')
    .replace(inlineTag, '')
    .replace(/\*\*|\[sound:[^\]]{1,200}\]/g, '')
    .replace(/\{\{c\d+::([^:}]{1,200})(?:::[^}]{0,200})?\}\}/g, '$1')
  return decodeHTMLStrict(bare).replaceAll('\u00a0', ' ')
}
