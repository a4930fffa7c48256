/** The languages that Boggle is played in. The screens' language is a separate choice. */
export const languageNames = ['en', 'de', 'fr', 'es'] as const
export type LanguageName = (typeof languageNames)[number]
