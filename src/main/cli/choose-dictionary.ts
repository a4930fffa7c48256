import { existsSync } from 'node:fs'
import { LRUCache } from 'lru-cache'
import { InputError } from '../../shared/input-error.ts'
import type { LanguageName } from '../../shared/languages/names.ts'
import { languageOf, languages } from '../../shared/languages/registry.ts'
import { about, message } from '../../shared/messages/message.ts'
import { english } from '../../shared/messages/words.ts'
import { builtInDictionaries, builtInFile, findBuiltIn } from '../dictionary/built-in.ts'
import { openDictionary, parseDictionary, type Dictionary } from '../dictionary/dictionary.ts'
import { tell } from './output.ts'

/** Either gives the other its default. With neither it is US English, so that no result depends on the computer. */
export interface DictionaryOptions {
  /** A built-in name, or the path of a word list. */
  dictionary?: string
  language?: LanguageName
}

export interface Chosen {
  dictionary: Dictionary
  language: LanguageName
  /** Only for a word list, which has no compiled file. */
  compiled?: Buffer
}

/** Many round files may name one list, which can take a minute to compile. */
const lists = new LRUCache<string, Chosen>({ max: 4 })

async function compileList(path: string, language: LanguageName | undefined): Promise<Chosen> {
  const { previewPath, skipWarning } = await import('../dictionary/import.ts')
  const preview = previewPath(path, language)
  const warnings = [
    !language &&
      preview.language !== 'en' &&
      message('cli.languageTaken', { language: message(languages[preview.language].label) }),
    skipWarning(preview),
  ]
  for (const warning of warnings) if (warning) tell(english.say(about(path, warning)))
  const compiled = Buffer.from(preview.compiled)
  return { dictionary: parseDictionary(compiled), language: preview.language, compiled }
}

/** `path` is where the word list lies, if `dictionary` is not a built-in one. */
export async function chooseDictionary(options: DictionaryOptions, path?: string): Promise<Chosen> {
  const { language, dictionary: name = languageOf(options).dictionary } = options
  if (findBuiltIn(name)) {
    const dictionary = openDictionary(builtInFile(name))
    return { dictionary, language: language ?? dictionary.language }
  }
  const file = path ?? name
  if (!existsSync(file) && !/[./\\]/.test(name)) {
    const names = builtInDictionaries.map((builtIn) => builtIn.name)
    throw new InputError(message('cli.neitherFileNorBuiltIn', { name, names }))
  }
  const key = `${language} ${file}`
  const chosen = lists.get(key) ?? (await compileList(file, language))
  lists.set(key, chosen)
  return chosen
}
