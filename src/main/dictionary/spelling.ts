export type Spelling = 'british' | 'american'

/** The regular differences, as what comes before, the British letters, the American ones and what follows. */
const differences: [before: string, british: string, american: string, after: string][] = [
  ['..', 'our', 'or', ''],
  ['...', 'is', 'iz', '(?:e[dsr]?|ers|ing|ingly|ations?|ational|able)$'],
  ['...', 'ys', 'yz', '(?:e[dsr]?|ers|ing|able)$'],
  ['..[btghv]', 're', 'er', 's?$'],
  ['..[btghv]', 'r', 'er', '(?:ed|ing)$'],
  ['...[aeio]', 'll', 'l', '(?:ed|ing|ers?|ors?|est|ous|ously|ists?)$'],
  ['(?:^|[^aeiou])', 'ae', 'e', '[^aeiou].{2}'],
  ['(?:^|[^aeiou])', 'oe', 'e', '[^aeio].{2}'],
  ['..', 'ence', 'ense', 's?$'],
  ['..', 'ogue', 'og', 's?$'],
]

const rules = differences.map(([before, british, american, after]) => ({
  american: { pattern: new RegExp(`(?<=${before})${british}(?=${after})`), letters: american },
  british: { pattern: new RegExp(`(?<=${before})${american}(?=${after})`), letters: british },
}))

/** How the word might be spelt on the other side of the Atlantic. Most guesses are not words. */
export function respellings(word: string, into: Spelling): string[] {
  let guesses = [word]
  for (const { pattern, letters } of rules.map((rule) => rule[into])) {
    const changed = guesses
      .filter((guess) => pattern.test(guess))
      .map((guess) => guess.replace(pattern, letters))
    guesses = [...guesses, ...changed]
  }
  return guesses.slice(1)
}
