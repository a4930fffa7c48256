import { hunspellSource } from '../../src/main/dictionary/formats/hunspell.ts'
import { readSource, type SourceName } from './sources.ts'

/** One of the `dictionary-*` spelling checkers, as the lines of its two Hunspell files. */
export interface Checker {
  stems: string[]
  affixes: string[]
}

export function readChecker(name: SourceName): Checker {
  const linesOf = (file: string): string[] => readSource(name, file).toString().split(/\r?\n/)
  return { stems: linesOf('index.dic').filter((line) => /^\p{L}/u.test(line)), affixes: linesOf('index.aff') }
}

export const isCapitalised = (text: string): boolean => /^\p{Lu}/u.test(text)

/** What it writes with a capital, in lower case. */
export const namesIn = ({ stems }: Checker): Set<string> =>
  new Set(stems.filter(isCapitalised).map((line) => line.split('/')[0]!.trim().toLowerCase()))

export function expand({ stems, affixes }: Checker, add: (form: string, stem: string) => void): void {
  const { items } = hunspellSource(Buffer.from(stems.join('\n')), Buffer.from(affixes.join('\n')))
  for (const { text, stem, skip } of items) if (!skip) add(text, stem!)
}
