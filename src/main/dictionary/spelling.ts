export type Spelling = 'british' | 'american'

/** The differences, as what comes before, the British letters, the American ones and what follows. */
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
  ['^(?:di|du|fu)[ae]|^woo|^jewe', 'll', 'l', '[ei]'],
  ['^(?:appa|disti|insti|enro|enthra|fulfi|insta|ski|wi)', 'l', 'll', '(?:s?$|ful|ment)'],
  ['m', 'oul', 'ol', '[dt]'],
  ['pl', 'ough', 'ow', ''],
  ['dr', 'aught', 'aft', ''],
  ['gr', 'ey', 'ay', ''],
  ['^t', 'y', 'i', 'res?$'],
  ['^p', 'y', 'a', 'jama'],
  ['^co', 's', 'z', '[iy]'],
  ['^che', 'qu', 'ck', '[ei]'],
  ['^che', 'que', 'ck', '(?:s?$|book)'],
  ['^', 'ke', 'cu', 'rb'],
  ['sul', 'ph', 'f', ''],
  ['^s|mollus', 'c', 'k', '(?:eptic|s?$)'],
  ['^practi', 's', 'c', '[ei]'],
  ['^a', 'ero', 'ir', '(?:plane|foil)'],
  ['^alumin', 'ium', 'um', ''],
  ['^jewel', 'lery', 'ry', ''],
  ['^progra', 'mme', 'm', 's?$'],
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
