/** A made-up locale that shows what was left out of the catalogue, and what longer words would cut off. */
export const pseudoLocale = 'en-XA'

const stretched: Record<string, string> = { a: 'åå', e: 'éé', i: 'îî', o: 'öö', u: 'üü' }

/** About a third longer, as German is. */
export const inPseudoLocale = (sentence: string): string =>
  `«${sentence.replace(/\{\{.*?\}\}|[aeiou]/g, (piece) => stretched[piece] ?? piece)}»`
