import de from './de.json' with { type: 'json' }
import { englishCatalogue } from './en/index.ts'
import es from './es.json' with { type: 'json' }
import fr from './fr.json' with { type: 'json' }

/** Sentences by area and key. */
export type Catalogue = Record<string, Record<string, string>>

/** The languages of the screens. */
export const catalogues: Record<string, Catalogue> = { en: englishCatalogue, de, es, fr }

export const languageOfLocale = (locale: string): string => locale.split('-')[0]!.toLowerCase()

/** The English is British, and so are its dates and lists. */
export const englishLocale = 'en-GB'

/** The first of a system's or a browser's languages that has a catalogue. Its region stays, for numbers and dates. */
export function localeAmong(preferred: readonly string[]): string {
  const [locale] = preferred
    .flatMap((tag) => /^[a-z]{2}(-[a-z]{2}\b|-\d{3}\b|(?![a-z]))/i.exec(tag.trim())?.[0] ?? [])
    .filter((tag) => Object.hasOwn(catalogues, languageOfLocale(tag)))
  return !locale || languageOfLocale(locale) === 'en' ? englishLocale : locale
}
