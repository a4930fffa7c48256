import { foldWord } from '../../shared/games/boggle/word.ts'
import type { Family } from '../../shared/games/names.ts'
import { InputError } from '../../shared/input-error.ts'
import { limits } from '../../shared/limits.ts'
import { endsInColon, isWrapping, shedLineMarker, shedQuotes, shedWordMarks } from './marks.ts'
import { linesOf, tidyText } from './text.ts'

function checkLength(entry: string): string {
  if (entry.length <= limits.entryLength) return entry
  throw new InputError(
    `The entry "${entry.slice(0, 20)}…" is over the limit of ${limits.entryLength} characters`,
  )
}

/** Holds a player's entries to the limits, stopping at the first that breaks one. */
export function checkEntries(entries: Iterable<string>): string[] {
  const kept: string[] = []
  for (const entry of entries) {
    if (kept.push(checkLength(entry)) > limits.entriesPerPlayer)
      throw new InputError(
        `A player may have at most ${limits.entriesPerPlayer.toLocaleString('en')} entries`,
      )
  }
  return kept
}

function* wordsOf(line: string): Generator<string> {
  for (const [token] of shedLineMarker(line).matchAll(/[^\s,;]+/g)) {
    const word = shedWordMarks(checkLength(token))
    if (word) yield word
  }
}

/** A dash or star is a bullet only before a space, since it may also be a sign. */
function* calculationOf(line: string): Generator<string> {
  const cells = checkLength(line).replace(/^[\s,;]+|[\s,;]+$/g, '')
  const calculation = shedQuotes(
    shedQuotes(cells).replace(/^(?:\d+[.)](?:\s+|$)|[•◦▪●■‣]\s*|[*\p{Pd}]\s+)/u, ''),
  )
  if (calculation) yield calculation
}

function isTitle(line: string, playerName: string): boolean {
  if (endsInColon(line)) return true
  const bare = (text: string): string => foldWord(text).replace(/^[\s"#*]+|[\s",;.*]+$/g, '')
  return line.length <= limits.entryLength && bare(line) === bare(playerName)
}

function* entriesOf(text: string, family: Family, playerName: string): Generator<string> {
  let isFirst = true
  for (const line of linesOf(tidyText(text))) {
    if (/^[\s,;"]*$/.test(line) || isWrapping(line)) continue
    if (!isFirst || !isTitle(line, playerName))
      yield* family === 'boggle' ? wordsOf(line) : calculationOf(line)
    isFirst = false
  }
}

/** A player's typed list: words for Boggle, a calculation a line for Foggle. */
export const parseList = (text: string, family: Family, playerName: string): string[] =>
  checkEntries(entriesOf(text, family, playerName))
