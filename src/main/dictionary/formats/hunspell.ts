import { InputError } from '../../../shared/input-error.ts'
import { languageNames } from '../../../shared/languages/names.ts'
import { message } from '../../../shared/messages/message.ts'
import { decodeText, linesOf } from '../../files/text.ts'
import { notEntries, type Item, type Source } from './item.ts'

interface Affix {
  isPrefix: boolean
  /** May go on a word together with an affix at the other end. */
  crosses: boolean
  strip: string
  add: string
  condition: RegExp
  /** Flags that the affixed word has in its turn. */
  flags: string[]
}

interface AffixFile {
  affixes: Map<string, Affix[]>
  settings: Map<string, string>
  parseFlags(text: string | undefined): string[]
}

interface Form {
  text: string
  flags: string[]
  crosses: boolean
  /** For a form with a prefix and a suffix, the same form with only the one that went on first. */
  inner?: Form
}

/** Both files are in the encoding that the affix file declares. */
const encodingOf = (aff: Uint8Array): string | undefined =>
  /^SET\s+(?:microsoft-)?(\S+)/im.exec(decodeText(aff))?.[1]

function affixText(aff: Uint8Array, encoding: string | undefined): string {
  try {
    return decodeText(aff, encoding)
  } catch (cause) {
    if (!(cause instanceof RangeError)) throw cause
    throw new InputError(message('dictionary.affixEncoding', { encoding: encoding ?? '' }))
  }
}

/** A condition has only letters, dots and sets of letters, so everything else is escaped. */
function parseCondition(text: string, isPrefix: boolean): RegExp {
  const escape = (letters: string): string => letters.replace(/[\\^$*+?()[\]{}|-]/g, '\\$&')
  const pattern = text.replace(/\[(\^?)([^\]]+)\]|./g, (whole, not: string, set?: string) =>
    set ? `[${not}${escape(set)}]` : escape(whole),
  )
  return new RegExp(isPrefix ? `^${pattern}` : `${pattern}$`)
}

function parseAffixFile(text: string): AffixFile {
  const rows = Array.from(linesOf(text), (line) => line.split(/\s+/))
  const settings = new Map(rows.map(([key = '', value = '']) => [key, value]))
  // The first AF line is their count, so that alias 1 is at index 1.
  const aliases = rows.filter(([key]) => key === 'AF').map(([, flags = '']) => flags)
  const flagPattern = { long: /../gu, num: /\d+/g }[settings.get('FLAG') ?? ''] ?? /./gu
  const parseFlags = (flags = ''): string[] =>
    (aliases.length > 0 && flags ? (aliases[Number(flags)] ?? '') : flags).match(flagPattern) ?? []

  const affixes = new Map<string, Affix[]>()
  const crossing = new Map<string, boolean>()
  for (const [key, flag = '', strip = '', addition = '', condition = '.'] of rows) {
    if (key !== 'PFX' && key !== 'SFX') continue
    const crosses = crossing.get(key + flag)
    if (crosses === undefined) {
      crossing.set(key + flag, strip === 'Y')
      continue
    }
    const [add = '', flags] = addition.split('/')
    if (!affixes.has(flag)) affixes.set(flag, [])
    affixes.get(flag)!.push({
      isPrefix: key === 'PFX',
      crosses,
      strip: strip === '0' ? '' : strip,
      add: add === '0' ? '' : add,
      condition: parseCondition(condition, key === 'PFX'),
      flags: parseFlags(flags),
    })
  }
  return { affixes, settings, parseFlags }
}

function* affixed({ affixes }: AffixFile, word: string, flags: string[], atStart: boolean): Generator<Form> {
  for (const flag of new Set(flags)) {
    for (const affix of affixes.get(flag) ?? []) {
      const { isPrefix, strip, add, condition } = affix
      if (isPrefix !== atStart || !(isPrefix ? word.startsWith(strip) : word.endsWith(strip))) continue
      if (!condition.test(word)) continue
      const text = isPrefix ? add + word.slice(strip.length) : word.slice(0, word.length - strip.length) + add
      yield { text, flags: affix.flags, crosses: affix.crosses }
    }
  }
}

/** The stem with up to two suffixes and a prefix. Words that Hunspell would compound are not made. */
function* formsOf(file: AffixFile, stem: Form): Generator<Form> {
  function* withPrefixes(form: Form): Generator<Form> {
    yield form
    if (!form.crosses) return
    for (const prefixed of affixed(file, form.text, [...stem.flags, ...form.flags], true)) {
      if (form !== stem && !prefixed.crosses) continue
      yield form === stem ? prefixed : { ...prefixed, inner: form }
      if (form !== stem) continue
      for (const suffixed of affixed(file, prefixed.text, prefixed.flags, false))
        yield { ...suffixed, inner: prefixed }
    }
  }
  yield* withPrefixes(stem)
  for (const once of affixed(file, stem.text, stem.flags, false)) {
    yield* withPrefixes(once)
    for (const twice of affixed(file, once.text, once.flags, false))
      yield* withPrefixes({ ...twice, crosses: twice.crosses && once.crosses })
  }
}

function* itemsOf(dic: string, file: AffixFile, onRead?: (share: number) => void): Generator<Item> {
  const marking = (flag: string | undefined) => (form?: Form) => !!flag && !!form?.flags.includes(flag)
  const isForbidden = marking(file.settings.get('FORBIDDENWORD'))
  const onlyCompounds = marking(file.settings.get('ONLYINCOMPOUND'))
  const needsAffix = marking(file.settings.get('NEEDAFFIX') ?? file.settings.get('PSEUDOROOT'))
  // An affix that needs another is served by one at the other end, unless that needs another too.
  const isPart = (form: Form): boolean =>
    onlyCompounds(form) || onlyCompounds(form.inner) || (needsAffix(form) && needsAffix(form.inner ?? form))
  const stems = linesOf(dic)
    .filter((line) => !/^(?:\d+(?:\s|$)|[#/])/.test(line))
    .map((line): Form => {
      const [text = '', flags] = line.split(/\t| (?=[a-z]{2}:)/)[0]!.split('/')
      return { text: text.trim(), flags: file.parseFlags(flags?.split(' ')[0]), crosses: true }
    })
    .toArray()
  const isDefined = (flag: string): boolean =>
    file.affixes.has(flag) || [...file.settings.values()].includes(flag)
  const flags = [...new Set(stems.flatMap((stem) => stem.flags))]
  if (flags.length > 0 && !flags.some(isDefined)) throw new InputError(message('dictionary.wrongAffixFile'))
  const banned = stems.filter(isForbidden)
  const forbidden = new Set(banned.flatMap((stem) => Array.from(formsOf(file, stem), ({ text }) => text)))

  for (const [at, stem] of stems.entries()) {
    onRead?.(at / stems.length)
    for (const form of formsOf(file, stem)) {
      const { text } = form
      if (forbidden.has(text)) yield { text, skip: 'dictionary.skippedForbidden' }
      else if (onlyCompounds(stem) || isPart(form)) yield { text, skip: notEntries.part }
      else yield { text, stem: stem.text }
    }
  }
}

/** Every word that a Hunspell dictionary's stems and affixes make. */
export function hunspellSource(dic: Uint8Array, aff: Uint8Array, onRead?: (share: number) => void): Source {
  const encoding = encodingOf(aff)
  const file = parseAffixFile(affixText(aff, encoding))
  const declared = /^[a-z]+/.exec(file.settings.get('LANG') ?? '')?.[0]
  return {
    kind: 'hunspell',
    language: languageNames.find((name) => name === declared),
    items: itemsOf(decodeText(dic, encoding), file, onRead),
    // German and Luxembourgish.
    capitalisesNouns: declared === 'de' || declared === 'lb',
  }
}
