const regions = {
  'en-us': 'US PR GU VI AS MP PH',
  'en-gb': 'GB IE IM JE GG GI MT ZA IN SG',
  'en-ca': 'CA',
  'en-au': 'AU NZ',
}

/** The built-in dictionary for where a computer is. A region with no English spelling of its own gets both. */
export function regionalDictionary(locale: string): string {
  const { region = 'US' } = new Intl.Locale(locale)
  return Object.entries(regions).find(([, codes]) => codes.split(' ').includes(region))?.[0] ?? 'en'
}
