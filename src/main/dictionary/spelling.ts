export type Spelling = 'british' | 'american'

type Difference = [before: string, british: string, american: string, after: string]

/** American dictionaries give both spellings of these, and do not call the British one foreign. */
const americanVariants: Difference[] = [
  ['...[aeio]', 'll', 'l', '(?:ed|ing|ers?|ors?|est|ous|ously|ists?)$'],
  ['^(?:di|du|fu)[ae]|^woo|^jewe', 'll', 'l', '[ei]'],
  ['gr', 'ey', 'ay', ''],
  ['theat', 're', 'er', ''],
]

const differences: Difference[] = [
  ['..', 'our', 'or', ''],
  ['...', 'is', 'iz', '(?:e[dsr]?|ers|ing|ingly|ations?|ational|able)$'],
  ['...', 'ys', 'yz', '(?:e[dsr]?|ers|ing|able)$'],
  ['..[btghv](?<!theat)', 're', 'er', 's?$'],
  ['..[btghv]', 'r', 'er', '(?:ed|ing)$'],
  ['(?:^|[^aeiou])', 'ae', 'e', '[^aeiou].{2}'],
  ['(?:^|[^aeiou])', 'oe', 'e', '[^aeio].{2}'],
  ['..', 'ence', 'ense', 's?$'],
  ['^(?:appa|disti|insti|enro|enthra|fulfi|insta|ski|wi)', 'l', 'll', '(?:s?$|ful|ment)'],
  ['m', 'oul', 'ol', '[dt]'],
  ['pl', 'ough', 'ow', ''],
  ['dr', 'aught', 'aft', ''],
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

/** Gives how a word might be spelt on the other side of the Atlantic. Most guesses are not words. */
function respeller(table: Difference[]): (word: string, into: Spelling) => string[] {
  const rules = table.map(([before, british, american, after]) => ({
    american: { pattern: new RegExp(`(?<=${before})${british}(?=${after})`), letters: american },
    british: { pattern: new RegExp(`(?<=${before})${american}(?=${after})`), letters: british },
  }))
  return (word, into) => {
    let guesses = [word]
    for (const { pattern, letters } of rules.map((rule) => rule[into])) {
      const changed = guesses
        .filter((guess) => pattern.test(guess))
        .map((guess) => guess.replace(pattern, letters))
      guesses = [...guesses, ...changed]
    }
    return guesses.slice(1)
  }
}

export const respellings = respeller([...differences, ...americanVariants])

/** Only by the differences that make the word foreign to an American. */
export const strictRespellings = respeller(differences)
