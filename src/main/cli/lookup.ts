import { InputError } from '../../shared/input-error.ts'
import { listOf } from '../../shared/wording.ts'
import { builtInDictionaries, builtInFile } from '../dictionary/built-in.ts'
import { openDictionary } from '../dictionary/dictionary.ts'
import { lookUp, type Lookup } from '../dictionary/lookup.ts'
import { chooseDictionary } from './choose-dictionary.ts'
import { makeTable, print, printJson } from './output.ts'

function describe({ word, valid, reason, definitions, others }: Lookup): string[] {
  const having = (wanted: boolean): string[] =>
    others.filter((other) => other.valid === wanted).map(({ label }) => label)
  const meanings = definitions.map((meaning) => [meaning.word, meaning.partOfSpeech ?? '', meaning.text])
  const differing = having(!valid)
  return [
    `${word.toUpperCase()} ${valid ? 'counts.' : `does not count. ${reason}.`}`,
    ...makeTable(meanings).map((line) => `  ${line}`),
    ...(differing.length > 0
      ? [`${valid ? 'Not in' : 'It is in'}: ${listOf(differing, valid ? 'or' : 'and')}`]
      : []),
  ]
}

export async function lookup(word: string, options: { dictionary: string; json?: boolean }): Promise<void> {
  if (word.trim() === '') throw new InputError('There is no word to look up')
  const { dictionary } = await chooseDictionary(options.dictionary)
  const others = builtInDictionaries
    .map(({ name, label }) => ({ label, dictionary: openDictionary(builtInFile(name)) }))
    .filter((other) => other.dictionary !== dictionary)
  const answer = lookUp(word, dictionary, others)
  if (options.json) printJson(answer)
  else print(describe(answer))
}
