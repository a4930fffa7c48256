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
