import { cuss } from 'cuss'
import type { Evidence } from './evidence.ts'
import { inflect } from './inflect.ts'
import { readSource, requireSource } from '../sources.ts'
import type { Sense } from './wordnet.ts'

/** From 0 to 2: how likely it is that a use of the word is profane. */
const ratings = new Map<string, number>(Object.entries(cuss))
/** A second list, without ratings. */
const profane = new Set(requireSource<string[]>('profane-words', 'words.json'))

const insult =
  /offensive (?:term|name|word)|ethnic slur|(?:derogatory|disparaging|obscene|vulgar) (?:term|word|slang)|\((?:vulgar|offensive)/
const delicate =
  /sex|genital|penis|vagina|copulat|masturbat|prostitut|porn|excre|feces|defecat|urinat|anus|rectum|breast|semen|slang|subnormal|unpleasant|despicable|ancestry/
const neverInnocent =
  /fuck|cunt|nigg[aeu](?!rd)|^shit(?!ak|t[ai][hm])|shits?$|whore|^wank|^spaz|bitch|^slut|^negr(?:o|ess)(?!ni)|^tit(?:s|ty|ties)?$/

const isInsult = ({ coarse, text }: Sense): boolean => coarse || insult.test(text)

/** Words that the app should not be the one to say. They still score. */
export function findOffensive(words: Set<string>, evidence: Evidence): Set<string> {
  const { senses, otherSenses } = evidence
  const dic = readSource('dictionary-en', 'index.dic').toString()
  const neverSuggested = Array.from(dic.matchAll(/^([a-z]+)\/.*!/gm), ([, stem]) => stem!)
  const inflections = new Set([...senses.keys()].flatMap(evidence.formsOf))

  // The ratings alone would also take TRAP, NOOK and PUDDING, so a meaning must bear them out.
  function isOffensive(word: string): boolean {
    const own = senses.get(word) ?? []
    const all = own.length > 0 ? own : (otherSenses.get(word) ?? [])
    const insults = all.filter(isInsult).length
    const rating = ratings.get(word) ?? (profane.has(word) ? 1 : undefined)
    if (neverInnocent.test(word) || (insults > 0 && insults * 2 >= all.length)) return true
    if (rating === undefined) return false
    if (own.length === 0) return rating > 0 ? !inflections.has(word) : otherSenses.has(word)
    if (rating === 2 && own.every(({ uses }) => uses === 0)) return true
    // A word for a kind of person, and for nothing else, that both lists warn of.
    if (
      ratings.get(word) &&
      profane.has(word) &&
      own.every(({ denotes, uses }) => denotes === 'person' && uses === 0)
    )
      return true
    const touchy = own.filter(({ text }) => delicate.test(text)).length
    return rating > 0 && (insults > 0 || touchy * (rating === 2 ? 6 : 3) >= own.length)
  }

  const stems = new Set([...neverSuggested, ...[...words].filter(isOffensive)])
  const forms = [...stems].flatMap((stem) =>
    formsOf(stem, stem.endsWith('y') ? ['noun', 'adjective'] : ['noun', 'verb']),
  )
  // SPICES belongs to SPICE, whatever short word it starts with.
  const spared = new Set([...senses.keys()].filter((word) => !stems.has(word)).flatMap(evidence.formsOf))
  return new Set([...stems, ...forms.filter((form) => !spared.has(form))])
}

const formsOf = (word: string, parts: Sense['part'][]): string[] =>
  parts.flatMap((part) => inflect(word, part))
