export const foggleGames = ['key-number', 'own-key', 'zero', 'longest-row', 'lure', 'snail'] as const
export type FoggleGame = (typeof foggleGames)[number]

export const games = ['boggle', ...foggleGames] as const
export type GameName = (typeof games)[number]

/** A tournament stays within one family, though a Foggle one may change game every round. */
export const families = ['boggle', 'foggle'] as const
export type Family = (typeof families)[number]

export const editionNames = ['boggle', 'big', 'super-big'] as const
export type EditionName = (typeof editionNames)[number]

export const sides = ['top', 'right', 'bottom', 'left'] as const
export type Side = (typeof sides)[number]

export const familyOf = (game: GameName | Family): Family => (game === 'boggle' ? 'boggle' : 'foggle')
