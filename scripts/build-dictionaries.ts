// Compiles the built-in dictionaries and the glossary into out/dictionaries, unless they are up to date.
import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { dictionaryData } from '../src/main/dictionary/built-in.ts'
import { packageRoot } from '../src/main/resources.ts'
import { sourceLicences, sourcePath, type SourceName } from './dictionaries/sources.ts'

const recipe = [
  ...readdirSync(join(packageRoot, 'scripts/dictionaries')).map((name) => `scripts/dictionaries/${name}`),
  ...['format', 'records', 'glossary', 'spelling', 'formats/hunspell'].map(
    (name) => `src/main/dictionary/${name}.ts`,
  ),
  ...['trie', 'word'].map((name) => `src/shared/games/boggle/${name}.ts`),
]

function hashInputs(): string {
  const hash = createHash('sha256')
  for (const file of recipe.sort()) hash.update(readFileSync(join(packageRoot, file)))
  for (const name of Object.keys(sourceLicences))
    hash.update(readFileSync(sourcePath(name as SourceName, 'package.json')))
  return hash.digest('hex')
}

/** The stamp is the hash of the inputs and then the files that were made from them. */
function isUpToDate(inputs: string): boolean {
  if (!existsSync(dictionaryData('stamp'))) return false
  const [built, ...names] = readFileSync(dictionaryData('stamp'), 'utf8').split('\n')
  return built === inputs && names.every((name) => existsSync(dictionaryData(name)))
}

/** A build or test that runs at the same time never sees half a file. */
function write(name: string, content: Buffer | string): void {
  const partial = dictionaryData(`${name}.${process.pid}`)
  writeFileSync(partial, content)
  renameSync(partial, dictionaryData(name))
}

const inputs = hashInputs()
if (!isUpToDate(inputs)) {
  const { compileDictionaries } = await import('./dictionaries/compile.ts')
  const files = compileDictionaries()
  mkdirSync(dictionaryData(), { recursive: true })
  for (const [name, bytes] of files) write(name, bytes)
  write('stamp', [inputs, ...files.keys()].join('\n'))
}
