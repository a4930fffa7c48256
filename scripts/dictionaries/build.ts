// A thread that compiles one language's files into the dictionaries' folder.
import { writeFileSync } from 'node:fs'
import { workerData } from 'node:worker_threads'
import { dictionaryData } from '../../src/main/dictionary/built-in.ts'
import { renameSync } from '../../src/main/rename.ts'
import type { LanguageName } from '../../src/shared/languages/names.ts'
import { licencesOf } from './sources.ts'

/** A build or test that runs at the same time never sees half a file. */
function write(name: string, content: Buffer | string): void {
  const partial = dictionaryData(`${name}.${process.pid}.${language}`)
  writeFileSync(partial, content)
  renameSync(partial, dictionaryData(name))
}

const { language, inputs, stamp } = workerData as { language: LanguageName; inputs: string; stamp: string }
const { compile } = (await import(`./${language}/compile.ts`)) as { compile(): Map<string, Buffer> }
const files = new Map([...compile(), ...licencesOf(language)])
for (const [name, bytes] of files) write(name, bytes)
write(stamp, [inputs, ...files.keys()].join('\n'))
