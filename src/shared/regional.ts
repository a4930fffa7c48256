// What follows from where a computer is: its paper, its CSV and its dictionary.
import { languageFor, languages } from './languages/registry.ts'

export const papers = ['a4', 'letter'] as const
export type Paper = (typeof papers)[number]

/** In millimetres. */
export const paperSizes: Record<Paper, { width: number; height: number }> = {
  a4: { width: 210, height: 297 },
  letter: { width: 215.9, height: 279.4 },
}

const letterRegions = ['US', 'CA', 'MX', 'PR', 'PH', 'BZ', 'CL', 'CO', 'CR', 'GT', 'NI', 'PA', 'SV', 'VE']

/** The usual paper of a locale such as `en-GB`. A bare language stands for its most likely country. */
export function paperFor(locale: string): Paper {
  try {
    return letterRegions.includes(new Intl.Locale(locale).maximize().region ?? '') ? 'letter' : 'a4'
  } catch {
    return 'a4'
  }
}

/** What parts the fields of a CSV file. */
export const separators = ['comma', 'semicolon'] as const
export type Separator = (typeof separators)[number]

/** Excel expects semicolons wherever a comma marks decimals, and in Switzerland and Liechtenstein, where a point does. */
export function separatorFor(locale: string | undefined): Separator {
  const isSwiss = /-(CH|LI)\b/i.test(locale ?? '')
  return isSwiss || (0.5).toLocaleString(locale).includes(',') ? 'semicolon' : 'comma'
}

const regions = {
  'en-us': 'US PR GU VI AS MP PH',
  'en-gb': 'GB IE IM JE GG GI MT ZA IN SG',
  'en-ca': 'CA',
  'en-au': 'AU NZ',
}

/**
 * The built-in dictionary for the window's language or, in English, for the system's region.
 * A region with no English spelling of its own gets both.
 */
export function regionalDictionary(windowLocale: string, systemLocale: string): string {
  const language = languageFor(windowLocale)
  if (language !== 'en') return languages[language].dictionary
  const { region = 'US' } = new Intl.Locale(systemLocale)
  return Object.entries(regions).find(([, codes]) => codes.split(' ').includes(region))?.[0] ?? 'en'
}
