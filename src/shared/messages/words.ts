import { createInstance } from 'i18next'
import { catalogues, englishLocale, languageOfLocale, type Catalogue } from './catalogues.ts'
import { message, type Code, type Fact, type Message, type Saying } from './message.ts'
import { inPseudoLocale, pseudoLocale } from './pseudo.ts'

/** Turns messages into one locale's words. */
export interface Words {
  locale: string
  /** Text that is worded already stays as it is. */
  say(message: Message | string): string
  t<C extends Code>(...saying: Saying<C>): string
}

const mapValues = <A, B>(record: Record<string, A>, change: (value: A) => B): Record<string, B> =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]))

const stretched = (area: Catalogue[string]): Catalogue[string] =>
  mapValues(area, (sentence) =>
    /^[^a-z]*$/i.test(sentence.replace(/\{\{.*?\}\}/g, '')) ? sentence : inPseudoLocale(sentence),
  )

/** French and Spanish have a plural for whole millions, which no sentence here needs to word differently. */
const withMillions = (area: Catalogue[string]): Catalogue[string] => ({
  ...Object.fromEntries(Object.entries(area).map(([key, text]) => [key.replace(/_other$/, '_many'), text])),
  ...area,
})

function catalogueFor(locale: string): Catalogue {
  const catalogue = catalogues[languageOfLocale(locale)] ?? {}
  if (locale === pseudoLocale) return mapValues(catalogue, stretched)
  return locale === englishLocale ? catalogue : mapValues(catalogue, withMillions)
}

function translatorFor(locale: string): (code: string, facts: object) => string {
  const translator = createInstance()
  void translator.init({
    lng: locale,
    fallbackLng: 'en',
    resources: { en: { translation: catalogues.en! }, [locale]: { translation: catalogueFor(locale) } },
    initAsync: false,
    // Pages escape text themselves.
    interpolation: { escapeValue: false },
  })
  function number(options?: Intl.NumberFormatOptions): (value: number) => string {
    const { format } = new Intl.NumberFormat(locale, options)
    // A true minus sign reads from across a room.
    return (value) => format(value).replace('-', '−')
  }
  function list(type: Intl.ListFormatType): (items: string[]) => string {
    const lists = new Intl.ListFormat(locale, { type })
    return (items) => lists.format(items)
  }
  const formats = {
    number: number(),
    change: number({ signDisplay: 'exceptZero' }),
    moment: (time: number) =>
      new Date(time).toLocaleString(locale, { dateStyle: 'long', timeStyle: 'short' }),
    and: list('conjunction'),
    or: list('disjunction'),
    commas: (items: string[]) => items.join(', '),
    sentences: (items: string[]) => items.join(' '),
    signs: (sum: unknown) =>
      String(sum).replace(/[×÷]/g, (sign) => translator.t(sign === '×' ? 'common.times' : 'common.divide')),
  }
  for (const [name, format] of Object.entries(formats)) translator.services.formatter!.add(name, format)
  // Under `replace`, a fact called `context` or `lng` is not taken for an option.
  return (code, facts) => translator.t(code, { replace: facts, count: (facts as { count: number }).count })
}

export function wordsIn(locale: string): Words {
  let translate: ReturnType<typeof translatorFor> | undefined
  const worded = (fact: Fact | readonly Fact[]): unknown =>
    typeof fact !== 'object' ? fact : 'code' in fact ? say(fact) : fact.map((item) => String(worded(item)))
  const say = ({ code, facts = {} }: Message): string =>
    (translate ??= translatorFor(locale))(code, mapValues(facts, worded))
  return {
    locale,
    say: (said) => (typeof said === 'string' ? said : say(said)),
    t: <C extends Code>(...saying: Saying<C>) => say(message<C>(...saying)),
  }
}

/** The command line, JSON and CSV headings are in English on every computer. */
export const english = wordsIn(englishLocale)
