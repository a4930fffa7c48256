import { cuss } from 'cuss/fr'
import { expand, isCapitalised, namesIn, readChecker } from '../checker.ts'
import { parseSource } from '../sources.ts'
import { WordStock } from '../word-stock.ts'

/** The checker's flags for abbreviations, which keep their case, and for the symbols of units. */
const abbreviationFlags = /\/(?:..)*?(?:\|\||U\.|--)/
const uninflected = /^[^/]+(?:\/(?:.'|Q[*j]|Si)*)?$/
/** The prefixes L', QU' and the like would multiply every word, and none of it counts. */
const elision = /^PFX \S+ \S+ [^\s/]*['’]/

export function compile(): Map<string, Buffer> {
  const stock = new WordStock('fr')
  const checker = readChecker('dictionary-fr')
  // The word list has a few abbreviations, all short, so a short word needs the checker too.
  const listed = new Set(parseSource<string[]>('an-array-of-french-words', 'index.json'))
  function counts(line: string): boolean {
    const stem = line.split('/')[0]!
    if (isCapitalised(line) || abbreviationFlags.test(line) || stem === 'etc') return false
    // The checker also has months cut short (AVR) and the halves of foreign phrases (WALL), and inflects neither.
    return !uninflected.test(line) || listed.has(stem) || stem.length > 7 || /(?:[aeou]h|[àé])$/.test(stem)
  }
  const affixes = checker.affixes.filter((line) => !elision.test(line))
  expand({ stems: checker.stems.filter(counts), affixes }, (form, stem) => stock.add(form, stem))
  for (const word of listed) if (word.length > 3 && !stock.has(word)) stock.add(word)

  return stock.compile({
    spoken: parseSource('@zxcvbn-ts/language-fr', 'src/commonWords.json'),
    names: namesIn(checker),
    offensive: parseSource('naughty-words', 'fr.json'),
    slang: cuss,
    neverInnocent:
      /^(?:encul|merd|emmerd|connar|connass|salop(?!ett)|putain|putes?$|negr|bougnoul|youpin|couill|branl|niqu|chiott|porno|chiant|conneri|pedes?$)/,
  })
}
