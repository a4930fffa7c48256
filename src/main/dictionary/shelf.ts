import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { InputError } from '../../shared/input-error.ts'
import type { LanguageName } from '../../shared/languages/names.ts'
import { message } from '../../shared/messages/message.ts'
import { builtInFile, findBuiltIn } from './built-in.ts'
import { hashOf } from '../files/hash.ts'
import { renameSync } from '../rename.ts'
import { forgetDictionary, openDictionary, parseDictionary, type Dictionary } from './dictionary.ts'
import { previewPath } from './import.ts'

export interface Kept {
  hash: string
  label: string
  count: number
  /** English where absent. */
  language?: LanguageName
}

/** Every dictionary that has judged a round, whole and by its hash, so that no update changes a result. */
export class Shelf {
  readonly folder: string

  constructor(folder: string) {
    this.folder = folder
  }

  /** Keeps a built-in dictionary, or the word list at a path. */
  keep(nameOrPath: string): Kept {
    const builtIn = findBuiltIn(nameOrPath)
    if (builtIn) return this.keepCompiled(builtIn.label, readFileSync(builtInFile(builtIn.name)))
    const preview = previewPath(nameOrPath)
    return this.keepCompiled(preview.label, preview.compiled)
  }

  /** Keeps the bytes of a compiled file, such as one from an exported tournament. Mends a damaged copy. */
  keepCompiled(label: string, compiled: Uint8Array): Kept {
    const bytes = Buffer.from(compiled.buffer, compiled.byteOffset, compiled.length)
    const { hash, count, language } = parseDictionary(bytes, label)
    const file = this.fileOf(hash)
    if (!existsSync(file) || hashOf(readFileSync(file)) !== hash) this.#write(file, bytes)
    return { hash, label, count, language }
  }

  open(hash: string): Dictionary {
    const dictionary = openDictionary(this.fileOf(hash))
    if (dictionary.hash === hash) return dictionary
    forgetDictionary(dictionary.file)
    throw new InputError(message('dictionary.damagedCopy', { file: dictionary.file }))
  }

  fileOf(hash: string): string {
    if (!/^[0-9a-f]{64}$/.test(hash)) throw new InputError(message('dictionary.notAHash'))
    return join(this.folder, `${hash}.dict`)
  }

  /** The file appears whole or not at all. */
  #write(file: string, bytes: Buffer): void {
    const partial = `${file}.partial`
    mkdirSync(this.folder, { recursive: true })
    try {
      writeFileSync(partial, bytes, { flush: true })
      renameSync(partial, file)
    } finally {
      rmSync(partial, { force: true })
    }
  }
}

/** `keepCompiled` as a job, since hashing and writing a large list take a while. */
export const shelve = ({
  folder,
  label,
  compiled,
}: {
  folder: string
  label: string
  compiled: Uint8Array
}): Kept => new Shelf(folder).keepCompiled(label, compiled)
