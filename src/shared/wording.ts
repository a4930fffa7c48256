const plurals = new Intl.PluralRules('en')
const lists = {
  and: new Intl.ListFormat('en-GB', { type: 'conjunction' }),
  or: new Intl.ListFormat('en-GB', { type: 'disjunction' }),
}

/** The form that goes with a number: `plural(2, 'sheet')`, `plural(1, 'is', 'are')`. */
export const plural = (number: number, one: string, many = `${one}s`): string =>
  plurals.select(number) === 'one' ? one : many

/** "1 word", "1,200 words", "−4 points". */
export const counted = (number: number, one: string, many?: string): string =>
  `${number.toLocaleString('en').replace('-', '−')} ${plural(number, one, many)}`

export const listOf = (items: readonly (string | number)[], word: 'and' | 'or' = 'and'): string =>
  lists[word].format(items.map(String))

/** Many names are cut short, for a line that only sums up. */
export const someNames = (names: readonly string[], most = 4): string =>
  listOf(names.length > most ? [...names.slice(0, most - 1), `${names.length - most + 1} others`] : names)

/** With a true minus sign, which reads from across a room. */
export const showNumber = (number: number): string => String(number).replace('-', '−')

export const showChange = (number: number): string => (number > 0 ? `+${number}` : showNumber(number))

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1)
