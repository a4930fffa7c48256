import { createInstance } from 'i18next'
import { englishCatalogue } from './en/index.ts'
import { message, type Code, type Fact, type Message, type Saying } from './message.ts'
import { inPseudoLocale, pseudoLocale } from './pseudo.ts'

/** Turns messages into one locale's words. */
export interface Words {
  locale: string
  say(message: Message | string): string
  t<C extends Code>(...saying: Saying<C>): string
}

const mapValues = <A, B>(record: Record<string, A>, change: (value: A) => B): Record<string, B> =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]))

const catalogueFor = (locale: string): Record<string, Record<string, string>> =>
  locale === pseudoLocale
    ? mapValues<Record<string, string>, Record<string, string>>(englishCatalogue, (area) =>
        mapValues(area, (sentence) =>
          /^[^a-z]*$/i.test(sentence.replace(/\{\{.*?\}\}/g, '')) ? sentence : inPseudoLocale(sentence),
        ),
      )
    : englishCatalogue

function translatorFor(locale: string): (code: string, facts: object) => string {
  const translator = createInstance()
  void translator.init({
    lng: locale,
    resources: { [locale]: { translation: catalogueFor(locale) } },
    initAsync: false,
    // Pages escape text themselves.
    interpolation: { escapeValue: false },
  })
  // A true minus sign reads from across a room.
  const number = (value: number, options: Intl.NumberFormatOptions = {}): string =>
    value.toLocaleString(locale, options).replace('-', '−')
  const list = (type: Intl.ListFormatType) => (items: string[]) =>
    new Intl.ListFormat(locale, { type }).format(items)
  const formats = {
    number: (value: number) => number(value),
    change: (value: number) => number(value, { signDisplay: 'exceptZero' }),
    and: list('conjunction'),
    or: list('disjunction'),
    commas: (items: string[]) => items.join(', '),
    sentences: (items: string[]) => items.join(' '),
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
export const english = wordsIn('en-GB')
