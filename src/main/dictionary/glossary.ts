import { readFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import type { LanguageName } from '../../shared/languages/names.ts'
import { isDiceWord, spellOnDice } from '../../shared/languages/spelling.ts'
import { dictionaryData } from './built-in.ts'
import { findRecord } from './records.ts'

export const partsOfSpeech = ['noun', 'verb', 'adjective', 'adverb'] as const
export type PartOfSpeech = (typeof partsOfSpeech)[number]

/** What the English glossary knows of a run of letters. */
export interface Gloss {
  /** Its own meanings, most used first. */
  senses?: [PartOfSpeech, string][]
  /** The words that it is an inflection of. */
  formOf?: [PartOfSpeech, string][]
  /** It is not an ordinary word, but spells this. */
  other?: { kind: 'name' | 'abbreviation' | 'hyphenated' | 'apostrophe' | 'phrase'; written: string }
}

/** A glossary is a compressed table of records for each first letter, so a look-up reads little. */
export const glossaryFile = (word: string, language: LanguageName): string =>
  `glossary-${language}-${spellOnDice(word.charAt(0))}.gz`

const findEntry = (word: string, language: LanguageName): string | undefined =>
  isDiceWord(word)
    ? findRecord(gunzipSync(readFileSync(dictionaryData(glossaryFile(word, language)))), word)
    : undefined

export const findGloss = (word: string): Gloss => JSON.parse(findEntry(word, 'en') ?? '{}') as Gloss

/** The other languages' glossaries have no meanings, only the words that a word is an inflection of. */
export const findBaseForms = (word: string, language: Exclude<LanguageName, 'en'>): string[] =>
  findEntry(word, language)?.split(' ') ?? []
