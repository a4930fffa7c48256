/** The ways in which children misspell a word, the likeliest first. Each is one slip. */
export const slipKinds = ['doubling', 'vowel', 'dropped', 'swapped', 'added', 'changed'] as const
export type Slip = (typeof slipKinds)[number]

const isVowel = (letter: string): boolean => 'aeiouy'.includes(letter)

/** How `text` misspells `word`, if one slip does it. */
export function slipBetween(word: string, text: string): Slip | undefined {
  if (word === text || Math.abs(word.length - text.length) > 1) return undefined
  let at = 0
  while (word[at] === text[at]) at++
  if (word.length !== text.length) {
    const [long, short] = word.length > text.length ? [word, text] : [text, word]
    if (long.slice(at + 1) !== short.slice(at)) return undefined
    return long[at] === long[at - 1] ? 'doubling' : long === word ? 'dropped' : 'added'
  }
  if (word.slice(at + 1) === text.slice(at + 1))
    return isVowel(word[at]!) && isVowel(text[at]!) ? 'vowel' : 'changed'
  const isSwapped = word[at] === text[at + 1] && word[at + 1] === text[at]
  return isSwapped && word.slice(at + 2) === text.slice(at + 2) ? 'swapped' : undefined
}

/** The likeliest way in which the text misspells one of the words. */
export function likeliestSlip(words: readonly string[], text: string): Slip | undefined {
  // One slip leaves the first letter or the last in place.
  const [first, last] = [text[0], text[text.length - 1]]
  const near = words.filter((word) => word[0] === first || word[word.length - 1] === last || word.length < 3)
  const slips = near.map((word) => slipBetween(word, text))
  return slipKinds.find((kind) => slips.includes(kind))
}
