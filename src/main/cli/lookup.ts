import { InputError } from '../../shared/input-error.ts'
import { message } from '../../shared/messages/message.ts'
import { english } from '../../shared/messages/words.ts'
import { builtInDictionaries, builtInFile } from '../dictionary/built-in.ts'
import { openDictionary } from '../dictionary/dictionary.ts'
import { lookUp, type Lookup } from '../dictionary/lookup.ts'
import { chooseDictionary, type DictionaryOptions } from './choose-dictionary.ts'
import { makeTable, print, printJson } from './output.ts'

function describe({
  word: spelt,
  proper = spelt,
  valid,
  reason,
  definitions,
  baseForms,
  others,
}: Lookup): string[] {
  const word = proper.toUpperCase()
  const meanings = definitions.map((meaning) => [meaning.word, meaning.partOfSpeech ?? '', meaning.text])
  const details = [
    ...makeTable(meanings),
    ...(baseForms.length > 0 ? [english.t('dictionary.formOf', { baseForms })] : []),
  ]
  const labels = others.filter((other) => other.valid !== valid).map(({ label }) => label)
  return [
    reason ? english.t('cli.doesNotCount', { word, reason }) : english.t('cli.counts', { word }),
    ...details.map((line) => `  ${line}`),
    ...(labels.length > 0 ? [english.t(valid ? 'cli.notIn' : 'cli.alsoIn', { labels })] : []),
  ]
}

export async function lookup(word: string, options: DictionaryOptions & { json?: boolean }): Promise<void> {
  if (word.trim() === '') throw new InputError(message('cli.nothingToLookUp'))
  const { dictionary, language } = await chooseDictionary(options)
  const others = builtInDictionaries
    .filter((other) => other.language === dictionary.language)
    .map(({ name, label }) => ({ label, dictionary: openDictionary(builtInFile(name)) }))
    .filter((other) => other.dictionary !== dictionary)
  const answer = lookUp(word, dictionary, others, language)
  if (options.json) printJson({ ...answer, reason: answer.reason && english.say(answer.reason) })
  else print(describe(answer))
}
