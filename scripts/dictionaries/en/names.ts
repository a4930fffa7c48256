import type { Evidence } from './evidence.ts'
import { inflect } from './inflect.ts'
import { timesSpoken } from './usage.ts'

/**
 * Word games allow many names for a rare meaning, such as a smith's hammer. A name that people use stays only
 * if a source of ordinary words has it in lower case, or has a word that it is a form of. A source of rare words
 * is enough unless the name is famous. `ordinary` and `listed` are SCOWL without and with its rarest level.
 */
export function findNamesOnly(ordinary: Set<string>, listed: Set<string>, evidence: Evidence): Set<string> {
  const { names, checked, large, senses, spoken, printed, others } = evidence
  // Not adjectives, whose regular forms are mostly never used.
  const forms = new Set(
    senses
      .entries()
      .flatMap(([word, own]) =>
        [...new Set(own.map(({ part }) => part))].flatMap((part) =>
          part === 'noun' || part === 'verb' ? inflect(word, part) : [],
        ),
      ),
  )
  function isOnlyName(word: string): boolean {
    const { count = 0, isLowerCase = false } = spoken.get(word) ?? {}
    if (isLowerCase || [ordinary, checked, senses, forms].some((source) => source.has(word))) return false
    // Subtitles capitalise an exclamation (GEEZ), but a name that was said so often would be in a careful source.
    if (count >= timesSpoken.familiar && large.british.has(word) && !others.has(word)) return false
    return listed.has(word) || large.american.has(word)
      ? count >= timesSpoken.famous
      : count > 0 || printed.has(word)
  }
  return new Set(names.values().filter(isOnlyName))
}

/**
 * Names that have become ordinary words since the word-game list was made. WordNet knows each only as a kind
 * of thing, and it is either familiar and also written in lower case, or closed up from two words.
 */
export function findFormerNames({ otherSenses, large, spoken, printed, playable }: Evidence): string[] {
  return [...printed].filter((word) => {
    const own = otherSenses.get(word)
    if (!own?.every(({ denotes }) => denotes === 'thing') || playable.has(word)) return false
    const isWritten = (shape: RegExp): boolean => own.every(({ written }) => shape.test(written))
    const isFamiliar = large.american.has(word) && (spoken.get(word)?.count ?? 0) >= timesSpoken.familiar
    return isWritten(/^(?!Ma?c)(?:[A-Z][a-z]+){2}$/) || (isFamiliar && isWritten(/^[A-Z][a-z]{2,}$/))
  })
}

/**
 * Newer still than WordNet: the American checker capitalises it, but the British one has it in lower case with
 * a plural, and it is common in print without being anybody in the subtitles.
 */
export function findNamesOfThings(evidence: Evidence): string[] {
  const { others, otherSenses, large, spoken, oftenPrinted, playable } = evidence
  return [...oftenPrinted]
    .filter((word) => others.get(word)?.kind === 'name' && !otherSenses.has(word) && !spoken.has(word))
    .map((word) => [word, `${word}s`])
    .filter((forms) => forms.every((form) => large.british.has(form) && !playable.has(form)))
    .flat()
}
