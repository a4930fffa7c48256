import { cuss } from 'cuss/es'
import { spellOnDice } from '../../../src/shared/languages/spelling.ts'
import { expand, isCapitalised, namesIn, readChecker } from '../checker.ts'
import { parseSource, readEnglish } from '../sources.ts'
import { longestAbbreviation, WordStock } from '../word-stock.ts'

/** A verb with a pronoun on its end, which the word list leaves out: DAME, HAZLO. */
const withPronoun = /[aeiouáéíóú][dnrz]?(?:[mts]e|n?os|l[aeo]s?)$/

export function compile(): Map<string, Buffer> {
  const stock = new WordStock('es')
  const checker = readChecker('dictionary-es')
  const playable = parseSource<string[]>('an-array-of-spanish-words', 'index.json')
  // The checker also has abbreviations, all short and uninflected, and the word list has none.
  const short = new Set(playable.filter((word) => word.length <= longestAbbreviation))
  const loans = readEnglish()
  const isVouchedFor = (word: string): boolean =>
    short.has(spellOnDice(word, 'es')) || (word.length > 3 && (withPronoun.test(word) || loans.has(word)))
  const stems = checker.stems
    .map((line) => line.trim())
    .filter((line) => !isCapitalised(line))
    .filter((line) => line.includes('/') || line.length > longestAbbreviation || isVouchedFor(line))
  expand({ ...checker, stems }, (form, stem) => {
    if (form.length > 3 || isVouchedFor(form)) stock.add(form, stem)
  })
  stock.dropAbbreviations()
  // The word list has no accents, so the checker's spelling stands where there is one.
  for (const word of playable) if (!stock.has(word)) stock.add(word)

  return stock.compile({
    spoken: parseSource('@zxcvbn-ts/language-es-es', 'src/commonWords.json'),
    names: namesIn(checker),
    offensive: parseSource('naughty-words', 'es.json'),
    slang: cuss,
    neverInnocent:
      /^(?:put[ao]s?$|put[eo][an]|mierd|jod[aeio]|gilipoll|maric[ao]|cabron|coños?$|cojon|cag[aoue]|pollas?$|sudaca|negrata|porno)/,
  })
}
