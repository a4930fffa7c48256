import { existsSync } from 'node:fs'
import { basename } from 'node:path'
import { InputError } from '../../shared/input-error.ts'
import { limits } from '../../shared/limits.ts'
import { blaming, readInput, tooLarge } from '../files/read.ts'
import { decodeText } from '../files/text.ts'
import { builtInFile } from './built-in.ts'
import { openDictionary } from './dictionary.ts'
import { makeCompiled } from './format.ts'
import { hunspellItems } from './formats/hunspell.ts'
import type { ImportKind, Source } from './formats/item.ts'
import { textSource } from './formats/text.ts'
import { sift, type Skipped } from './sift.ts'

export interface ImportFile {
  name: string
  bytes: Uint8Array
}

export interface ImportPreview {
  kind: ImportKind
  /** The file's name without its ending, to offer as the dictionary's label. */
  label: string
  count: number
  /** How many of the words came with a definition. */
  defined: number
  /** Words from all through the list. */
  sample: string[]
  skipped: Skipped[]
  /** The dictionary itself, for `Shelf.keepImported`. Not for showing. */
  compiled: Buffer
}

const sampleSize = 12

const isAff = ({ name }: { name: string }): boolean => /\.aff$/i.test(name)
const isDic = ({ name }: { name: string }): boolean => /\.dic$/i.test(name)

function sourceOf(file: ImportFile, aff: ImportFile | undefined): Source {
  if (aff) return { kind: 'hunspell', items: hunspellItems(file.bytes, aff.bytes) }
  const text = decodeText(file.bytes)
  // Word processors also keep plain lists in .dic files.
  if (isDic(file) && /^[^#\s/]+\/\S/m.test(text))
    throw new InputError('A Hunspell dictionary needs its .aff file too, or most word forms would be missing')
  return textSource(file.name, text)
}

function compile(file: ImportFile, aff: ImportFile | undefined): ImportPreview {
  if (Math.max(file.bytes.length, aff?.bytes.length ?? 0) > limits.wordListBytes)
    throw tooLarge('A word list', limits.wordListBytes)
  const { kind, items } = sourceOf(file, aff)
  const { words, definitions, skipped } = sift(items)
  if (words.size === 0) {
    const why = skipped[0]
      ? ` that count (${skipped[0].reason.toLowerCase()}: "${skipped[0].examples[0]}")`
      : ''
    throw new InputError(`There are no words in it${why}`)
  }

  const known = openDictionary(builtInFile('en-large'))
  const traitsOf = (word: string) => ({
    commonness: known.commonness(word),
    offensive: known.isOffensive(word),
  })
  const stride = Math.ceil(words.size / sampleSize)
  return {
    kind,
    label: basename(file.name).replace(/(?<=.)\.\w+$/, ''),
    count: words.size,
    defined: definitions.size,
    sample: words
      .values()
      .filter((word, at) => at % stride === 0 && !known.isOffensive(word))
      .toArray(),
    skipped,
    compiled: makeCompiled(words, traitsOf, definitions),
  }
}

/** Reads one word list, or a Hunspell `.dic` with its `.aff`, and keeps nothing. */
export function previewImport(files: readonly ImportFile[]): ImportPreview {
  const [file, ...others] = files.filter((given) => !isAff(given))
  const aff = files.find(isAff)
  if (!file && aff) throw new InputError(`${aff.name}: An .aff file needs its .dic file too`)
  if (!file || others.length > 0 || files.length > 2)
    throw new InputError('Choose one word list, or one Hunspell .dic file with its .aff file')
  return blaming(file.name, () => compile(file, aff))
}

/** The same for a file on disk. A `.dic` brings the `.aff` that lies beside it. */
export function previewPath(path: string): ImportPreview {
  const beside = isDic({ name: path }) ? ['aff', 'AFF'].map((ending) => path.slice(0, -3) + ending) : []
  const paths = [path, ...beside.filter((aff) => existsSync(aff)).slice(0, 1)]
  return previewImport(
    paths.map((name) => ({ name, bytes: readInput(name, 'A word list', limits.wordListBytes) })),
  )
}
