import { existsSync } from 'node:fs'
import { basename } from 'node:path'
import type { FileGrid, GridChoices } from '../../shared/file-grid.ts'
import { InputError } from '../../shared/input-error.ts'
import type { LanguageName } from '../../shared/languages/names.ts'
import { languages } from '../../shared/languages/registry.ts'
import { limits } from '../../shared/limits.ts'
import { about, message, type Message } from '../../shared/messages/message.ts'
import { blame, blaming, readInput, tooLarge } from '../files/read.ts'
import { decodeText } from '../files/text.ts'
import { makeCompiled, type WordTraits } from './format.ts'
import { hunspellSource } from './formats/hunspell.ts'
import { notEntries, type ImportKind, type Item, type Source } from './formats/item.ts'
import { textSource } from './formats/text.ts'
import { guessLanguage, widestDictionary } from './guess-language.ts'
import { sift, type CaseChoices, type Skipped } from './sift.ts'

export interface ImportFile {
  name: string
  bytes: Uint8Array
}

export type ImportChoices = GridChoices & CaseChoices & { language?: LanguageName }

export interface ImportPreview {
  kind: ImportKind
  /** The file's name without its ending, to offer as the dictionary's label. */
  label: string
  /** As chosen, or else as the list itself shows. */
  language: LanguageName
  count: number
  /** How many of the words came with a definition. */
  defined: number
  /** Words from all through the list. */
  sample: string[]
  skipped: Skipped[]
  grid?: FileGrid
  cases: CaseChoices
  /** The dictionary itself, for the shelf. Not for showing. */
  compiled: Uint8Array
}

type OnShare = (share: number) => void

const sampleSize = 12
/** The language is guessed from this many of the first entries. */
const openingSize = 20_000
/** Of the whole time, roughly. Sorting comes between the two. */
const shares = { reading: 0.75, compiling: 0.15 }
/** A list that loses more of its entries than this was probably not laid out as we think. */
const alarmingShare = 0.2

const isAff = ({ name }: { name: string }): boolean => /\.aff$/i.test(name)
const isDic = ({ name }: { name: string }): boolean => /\.dic$/i.test(name)

function sourceOf(
  file: ImportFile,
  aff: ImportFile | undefined,
  choices: GridChoices,
  onRead: OnShare,
): Source {
  if (aff) return hunspellSource(file.bytes, aff.bytes, onRead)
  const text = decodeText(file.bytes)
  // Word processors also keep plain lists in .dic files.
  if (isDic(file) && /^[^#\s/]+\/\S/m.test(text)) throw new InputError(message('dictionary.needsAffixFile'))
  return textSource(file.name, text, choices, onRead)
}

const noWords = ([commonest]: Skipped[]): InputError =>
  new InputError(
    commonest
      ? message('dictionary.noWordsThatCount', { reason: commonest.reason, example: commonest.examples[0]! })
      : message('dictionary.noWords'),
  )

/** Passes between threads without being copied, which for a large list would hold up requests. */
function inSharedMemory(bytes: Buffer): Buffer {
  const shared = Buffer.from(new SharedArrayBuffer(bytes.length))
  shared.set(bytes)
  return shared
}

/** The first items, and then all of them again. */
function peek(items: Iterable<Item>, count: number): [opening: Item[], all: Iterable<Item>] {
  const rest = Iterator.from(items)
  const opening: Item[] = []
  for (let next; opening.length < count && !(next = rest.next()).done;) opening.push(next.value)
  return [opening, [opening, rest].values().flatMap((part) => part)]
}

function compile(
  file: ImportFile,
  aff: ImportFile | undefined,
  choices: ImportChoices,
  onProgress: OnShare,
): ImportPreview {
  if (Math.max(file.bytes.length, aff?.bytes.length ?? 0) > limits.wordListBytes)
    throw tooLarge('word-list', limits.wordListBytes)
  const source = sourceOf(file, aff, choices, (share) => onProgress(share * shares.reading))
  const { kind, grid } = source
  const [opening, items] = peek(source.items, openingSize)
  const language =
    choices.language ??
    source.language ??
    guessLanguage(opening.flatMap(({ text, skip }) => (skip ? [] : text)))
  const { words, spellings, definitions, skipped, cases } = sift(items, language, {
    keepCapitalised: source.capitalisesNouns || languages[language].capitalisesNouns,
    ...choices,
  })
  if (words.size === 0 && !grid?.rows.length) throw noWords(skipped)

  const known = widestDictionary(language)
  let left = words.size
  function traitsOf(word: string): WordTraits {
    onProgress(1 - (shares.compiling * --left) / words.size)
    return { commonness: known.commonness(word), offensive: known.isOffensive(word) }
  }
  const stride = Math.ceil(words.size / sampleSize)
  return {
    kind,
    label: basename(file.name).replace(/(?<=.)\.\w+$/, ''),
    language,
    count: words.size,
    defined: definitions.size,
    sample: words
      .values()
      .filter((word, at) => at % stride === 0 && !known.isOffensive(word))
      .map((word) => spellings.get(word)?.[0] ?? word)
      .toArray(),
    skipped,
    grid,
    cases,
    compiled: inSharedMemory(makeCompiled(words, traitsOf, { language, spellings, definitions })),
  }
}

/**
 * Reads one word list, or a Hunspell `.dic` with its `.aff`, and keeps nothing.
 * It may have no words, if there are rows in which other choices could find some.
 */
export function previewImport(
  { files, choices = {} }: { files: readonly ImportFile[]; choices?: ImportChoices },
  onProgress: OnShare = () => {},
): ImportPreview {
  const [file, ...others] = files.filter((given) => !isAff(given))
  const aff = files.find(isAff)
  if (!file && aff) throw new InputError(about(aff.name, message('dictionary.needsStemFile')))
  if (!file || others.length > 0 || files.length > 2)
    throw new InputError(message('dictionary.chooseOneList'))
  return blaming(file.name, () => compile(file, aff, choices, onProgress))
}

/** The same for a file on disk, where nobody is there to choose. A `.dic` brings the `.aff` that lies beside it. */
export function previewPath(path: string, language?: LanguageName): ImportPreview {
  const beside = isDic({ name: path }) ? ['aff', 'AFF'].map((ending) => path.slice(0, -3) + ending) : []
  const paths = [path, ...beside.filter((aff) => existsSync(aff)).slice(0, 1)]
  const files = paths.map((name) => ({ name, bytes: readInput(name, 'word-list', limits.wordListBytes) }))
  const preview = previewImport({ files, choices: { language } })
  if (preview.count === 0) throw blame(path, noWords(preview.skipped))
  return preview
}

/** Says so if much of a list was skipped. */
export function skipWarning({ count, skipped, cases }: ImportPreview): Message | undefined {
  const entries = skipped.filter(({ reason }) => !Object.values<string>(notEntries).includes(reason.code))
  const lost = entries.reduce((sum, group) => sum + group.count, 0)
  if (lost <= alarmingShare * (lost + count)) return undefined
  const causes = entries
    .slice(0, 3)
    .map(({ reason, count, examples }) =>
      message('dictionary.skippedGroup', { reason, entries: count, example: examples[0]! }),
    )
  const warning = message('dictionary.muchSkipped', { count: lost, entries: lost + count, causes })
  return Object.values(cases).includes(false) ? message('dictionary.skippedForCase', { warning }) : warning
}
