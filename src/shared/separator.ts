/** What parts the fields of a CSV file. */
export const separators = ['comma', 'semicolon'] as const
export type Separator = (typeof separators)[number]

/** Excel expects semicolons wherever a comma marks decimals. */
export const separatorFor = (locale: string | undefined): Separator =>
  (0.5).toLocaleString(locale).includes(',') ? 'semicolon' : 'comma'
