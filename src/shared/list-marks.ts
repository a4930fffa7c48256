// What people put around the items of a list.

const bullets = '•◦▪▫●○■□‣⁃∙·*+>→➢✓✔☐☑☒\\uf0b7\\uf0a7\\p{Pd}'
const quotes = `"'‘’‚“”„«»‹›\``

// The repeats are bounded, or a huge line of nothing but marks would overflow the stack.
const lineMarker = new RegExp(
  `^(?:[${bullets}] +|[•◦▪●■‣]|\\[[ xX]?\\] +|[#(]?\\d+[.):]+\\s*|#?\\d+ +\\p{Pd} +|\\(?[a-zA-Z]\\)\\s+|[a-z]\\.\\s+){1,4}`,
  'u',
)
const wordOpening = new RegExp(`^(?:[${bullets}${quotes}([{_]|#?\\d+[.):\\p{Pd}]+|#\\d+$){1,8}`, 'u')
const wordClosing = new RegExp(`[${bullets}${quotes})\\]}_.!?:…]`, 'u')

/** Takes bullets, tick boxes and numbering from the start of a line. */
export const shedLineMarker = (line: string): string => line.replace(lineMarker, '')

/** Takes quotes, numbering, bullets and closing punctuation from a word. Nothing is left of a bare number. */
export function shedWordMarks(token: string): string {
  const word = token.replace(wordOpening, '')
  let end = word.length
  while (end > 0 && wordClosing.test(word[end - 1]!)) end--
  const bare = word.slice(0, end)
  return /^[\d.]*$/.test(bare) ? '' : bare
}

/** Takes a pair of quotes from around a whole item, as a spreadsheet adds them. */
export const shedQuotes = (item: string): string => item.replace(/^["“„](.*)["”“]$/, '$1').trim()

/** Also with the empty cells that a spreadsheet adds after it. */
export const endsInColon = (line: string): boolean => /:["”]?[\s,;]*$/.test(line.slice(-200))

/** Excel's note of its separator, or the fence around text copied from a chat: no part of the content. */
export const isWrapping = (line: string): boolean => /^(?:"?sep=.?"?|```\w*)$/i.test(line)

/** The row that a spreadsheet ends with. */
export const isTotalRow = (cells: readonly string[]): boolean => {
  const [label = '', ...figures] = cells.filter(Boolean)
  return (
    /^(?:grand )?total:?$/i.test(label) &&
    figures.length > 0 &&
    figures.every((cell) => /^[\d., ]+$/.test(cell))
  )
}
