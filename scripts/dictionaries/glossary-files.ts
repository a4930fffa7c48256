import { gzipSync } from 'node:zlib'
import { glossaryFile } from '../../src/main/dictionary/glossary.ts'
import { makeRecords } from '../../src/main/dictionary/records.ts'
import type { LanguageName } from '../../src/shared/languages/names.ts'

/** A glossary's files, by name. `words` are sorted. */
export function glossaryFiles(
  language: LanguageName,
  words: string[],
  entryOf: (word: string) => string | undefined,
): Map<string, Buffer> {
  const groups = new Map(
    [...'abcdefghijklmnopqrstuvwxyz'].map((first) => [glossaryFile(first, language), [] as string[]]),
  )
  for (const [first, group] of Map.groupBy(words, (word) => word.charAt(0))) {
    const file = glossaryFile(first, language)
    groups.set(file, groups.get(file)!.concat(group))
  }
  return new Map(
    groups.entries().map(([file, group]) => [file, gzipSync(makeRecords(group, entryOf), { level: 4 })]),
  )
}
