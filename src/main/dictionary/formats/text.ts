import { endsInColon, isWrapping, shedLineMarker, shedWordMarks } from '../../../shared/list-marks.ts'
import { heading, type Item, type Source } from './item.ts'
import { findTable, tableItems } from './table.ts'

const sampleLines = 300
const sampleWidth = 2000

const isComment = (line: string): boolean => /^(?:#(?!\d)|\/\/)/.test(line) || isWrapping(line)

/** Keeps leading tabs, which are a table's empty cells. */
function* rowsOf(text: string): Generator<string, undefined> {
  for (const [line] of text.matchAll(/[^\n]+/g)) if (/[^\s,;"]/.test(line)) yield line.trimEnd()
}

function splitHeadword(line: string): [word: string, rest: string] {
  const [, word = '', rest = ''] =
    /^([^\s:=]*)[\s:=]*(?:\p{Pd}\s+)?(.*)/u.exec(shedLineMarker(line.trim())) ?? []
  return [shedWordMarks(word), rest]
}

/** A word and then prose, as against a row of words. */
function isDefined(line: string): boolean {
  const [word, rest] = splitHeadword(line)
  if (/[,;]$/.test(word) || !/\p{L}/u.test(rest)) return false
  if (word === word.toUpperCase() && /\p{Ll}/u.test(rest)) return true
  return (
    /[[({<]|(?:^| )(?:an?|the|to|of|or) \S/i.test(rest) || /^\S+(?::| \p{Pd}| =) /u.test(shedLineMarker(line))
  )
}

const hasSeveralWords = (line: string): boolean => /\p{L}\S* +\S*\p{L}/u.test(shedLineMarker(line.trim()))

function* lexiconItems(lines: Iterable<string>): Generator<Item> {
  for (const line of lines) {
    const [text, definition] = splitHeadword(line.slice(0, sampleWidth))
    if (text) yield { text, definition }
  }
}

/** Where most lines hold one word, a line of several is a phrase and not a row of words. */
function* listItems(lines: Iterable<string>, sample: string[]): Generator<Item> {
  const most = (test: (line: string) => boolean): boolean => sample.filter(test).length > sample.length / 2
  const spacesSeparate = most((line) => hasSeveralWords(line) && !/[,;\t]/.test(line.trim()))
  // A full stop marks an abbreviation, unless the writer ends every line with one.
  const asItStands = most((line) => line.endsWith('.')) ? /^[a-zA-Z]+$/ : /^[a-zA-Z]+\.?$/
  for (const line of lines) {
    if (asItStands.test(line)) {
      yield { text: line }
      continue
    }
    for (const [cell] of shedLineMarker(line.trim()).matchAll(spacesSeparate ? /[^\s,;|]+/g : /[^\t,;|]+/g)) {
      const text = shedWordMarks(
        shedLineMarker(cell.trim().slice(0, sampleWidth)).replace(/^\d+ +| [\d.]+$/g, ''),
      )
      if (text) yield { text: text.trim() }
    }
  }
}

/** Works out how a word list in a text file is laid out. */
export function textSource(name: string, text: string): Source {
  const isCsv = /\.[ct]sv$/i.test(name)
  const opening = rowsOf(text)
    .take(sampleLines)
    .map((line) => line.slice(0, sampleWidth))
    .toArray()
  const first = opening.find((line) => !isComment(line)) ?? ''
  const isTitle = endsInColon(first) || (isCsv && /^"?words?"?[,;]*$/i.test(first))
  const titleAt = isTitle ? opening.indexOf(first) : -1
  const isContent = (line: string, at: number): boolean => at !== titleAt && !isComment(line)
  const sample = opening.filter(isContent)
  const lines = rowsOf(text).filter(isContent)

  function* withHeadings(items: Iterable<Item>): Generator<Item> {
    yield* opening.filter((line, at) => !isContent(line, at)).map(heading)
    yield* items
  }

  const table = findTable(sample)
  if (table) {
    const isLexicon = !isCsv && table.delimiter === '\t' && table.definitionColumn !== undefined
    return { kind: isLexicon ? 'lexicon' : 'csv', items: withHeadings(tableItems(lines, table)) }
  }
  const defined = sample.filter(isDefined).length
  const isOneRow = sample.length === 1 && !/^\p{Lu}+\s.*\p{Ll}/u.test(first)
  if (!isOneRow && defined > 0 && defined >= 0.4 * sample.length && (defined > 1 || sample.length <= 2))
    return { kind: 'lexicon', items: withHeadings(lexiconItems(lines)) }
  return { kind: isCsv ? 'csv' : 'list', items: withHeadings(listItems(lines, sample)) }
}
