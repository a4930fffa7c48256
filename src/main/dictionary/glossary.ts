import { readFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import { isPlainWord } from '../../shared/games/boggle/word.ts'
import { dictionaryData } from './built-in.ts'
import { findRecord } from './records.ts'

export const partsOfSpeech = ['noun', 'verb', 'adjective', 'adverb'] as const
export type PartOfSpeech = (typeof partsOfSpeech)[number]

/** What the glossary knows of a run of letters. */
export interface Gloss {
  /** Its own meanings, most used first. */
  senses?: [PartOfSpeech, string][]
  /** The words that it is an inflection of. */
  formOf?: [PartOfSpeech, string][]
  /** It is not an ordinary word, but spells this. */
  other?: { kind: 'name' | 'abbreviation' | 'hyphenated' | 'apostrophe' | 'phrase'; written: string }
}

/** The glossary is a compressed table of records for each first letter, so a look-up reads little. */
export const glossaryFile = (letter: string): string => `glossary-${letter}.gz`

const tables = new Map<string, Buffer>()

export function findGloss(word: string): Gloss {
  if (!isPlainWord(word)) return {}
  const letter = word.charAt(0)
  const table = tables.get(letter) ?? gunzipSync(readFileSync(dictionaryData(glossaryFile(letter))))
  tables.set(letter, table)
  return JSON.parse(findRecord(table, word) ?? '{}') as Gloss
}
