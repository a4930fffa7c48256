import { foldWord } from '../../shared/games/boggle/word.ts'
import type { Family } from '../../shared/games/names.ts'
import { gameOf } from '../../shared/games/registry.ts'
import { InputError } from '../../shared/input-error.ts'
import { checkEntryLength, limits } from '../../shared/limits.ts'
import { endsInColon, isWrapping } from '../../shared/list-marks.ts'
import type { TypedEntry } from '../../shared/round.ts'
import { message } from '../../shared/messages/message.ts'
import { linesOf, tidyText } from './text.ts'

/** Holds a player's entries to the limits, stopping at the first that breaks one. */
export function checkEntries(entries: Iterable<string>): string[] {
  const kept: string[] = []
  for (const entry of entries) {
    if (kept.push(checkEntryLength(entry)) > limits.entriesPerPlayer)
      throw new InputError(message('files.tooManyEntries', { most: limits.entriesPerPlayer }))
  }
  return kept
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
    if (!isFirst || !isTitle(line, playerName)) yield* gameOf(family).entriesOnLine(line)
    isFirst = false
  }
}

/** A player's typed list: words for Boggle, a calculation a line for Foggle. */
export function readList(text: string, family: Family, playerName: string): TypedEntry[] {
  const texts = checkEntries(entriesOf(text, family, playerName))
  return gameOf(family).shedListMarks?.(texts) ?? texts.map((text) => ({ text }))
}

/** The same without its doubts, for what is typed in the place of one entry. */
export const parseList = (text: string, family: Family, playerName: string): string[] =>
  readList(text, family, playerName).map(({ text }) => text)
