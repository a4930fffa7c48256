// Compiles each language's dictionaries and glossary into out/dictionaries, unless they are up to date.
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { existsSync, globSync, mkdirSync, readFileSync } from 'node:fs'
import { availableParallelism, totalmem } from 'node:os'
import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import pLimit from 'p-limit'
import { dictionaryData } from '../src/main/dictionary/built-in.ts'
import { packageRoot } from '../src/main/resources.ts'
import { languageNames, type LanguageName } from '../src/shared/languages/names.ts'
import { sourcePath, sourcesOf, type SourceName } from './dictionaries/sources.ts'

/** A language takes up to a gigabyte while it is compiled, and the computer has other uses for its memory. */
const bytesPerThread = 3 * 2 ** 30

function hashInputs(language: LanguageName): string {
  const recipe = [
    `scripts/dictionaries/{.,${language}}/*.ts`,
    'src/main/dictionary/{format,records,glossary,spelling,formats/hunspell}.ts',
    'src/shared/games/boggle/trie.ts',
    `src/shared/languages/{spelling,${language}/*}.ts`,
  ]
  const hash = createHash('sha256')
  for (const file of globSync(recipe, { cwd: packageRoot }).sort())
    hash.update(readFileSync(join(packageRoot, file)))
  for (const name of Object.keys(sourcesOf[language]))
    hash.update(readFileSync(sourcePath(name as SourceName, 'package.json')))
  return hash.digest('hex')
}

/** A stamp is the hash of the inputs and then the files that were made from them. */
function isUpToDate(stamp: string, inputs: string): boolean {
  if (!existsSync(dictionaryData(stamp))) return false
  const [built, ...names] = readFileSync(dictionaryData(stamp), 'utf8').split('\n')
  return built === inputs && names.every((name) => existsSync(dictionaryData(name)))
}

mkdirSync(dictionaryData(), { recursive: true })
const threads = Math.max(1, Math.min(availableParallelism(), Math.floor(totalmem() / bytesPerThread)))
await pLimit(threads).map(languageNames, async (language) => {
  const workerData = { language, stamp: `stamp-${language}`, inputs: hashInputs(language) }
  if (isUpToDate(workerData.stamp, workerData.inputs)) return
  await once(new Worker(new URL('dictionaries/build.ts', import.meta.url), { workerData }), 'exit')
})
