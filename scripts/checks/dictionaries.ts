// Measures the German, French and Spanish dictionaries against Debian's tanglet-data, which is no source of theirs.
// Of its short words that are among a language's commonest, nearly all must count.
import { readFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import { builtInFile } from '../../src/main/dictionary/built-in.ts'
import { openDictionary } from '../../src/main/dictionary/dictionary.ts'
import { spellOnDice } from '../../src/shared/languages/spelling.ts'

const commonest = 10_000
const longest = 8
const leastShare = 0.97
const lists = { de: 'german', fr: 'french', es: 'spanish' } as const

const [folder] = process.argv.slice(2)
if (!folder)
  throw new Error('Name the folder that holds german.txt, french.txt and spanish.txt, commonest first')

for (const language of ['de', 'fr', 'es'] as const) {
  const spell = (word: string): string => spellOnDice(word, language)
  const listed = gunzipSync(readFileSync(`/usr/share/tanglet/gamedata/${language}/words`))
  const tanglet = new Set(listed.toString().split(/\s+/).map(spell))
  const common = readFileSync(`${folder}/${lists[language]}.txt`, 'utf8').split('\n', commonest).map(spell)
  const words = [...new Set(common)].filter((word) => word && word.length <= longest && tanglet.has(word))
  const { has } = openDictionary(builtInFile(language))
  const missed = words.filter((word) => !has(word))
  const share = 1 - missed.length / words.length
  console.log(`${language}: ${(100 * share).toFixed(1)}% of ${words.length}. Missed: ${missed.join(' ')}`)
  if (!(share >= leastShare)) process.exitCode = 1
}
