import { languageNames } from './names.ts'
import { spellOnDice } from './spelling.ts'

/** Whether a search finds a name, as any of the languages spells it without accents: MULLER and MUELLER find Müller. */
export const isFoundBy = (name: string, sought: string): boolean =>
  languageNames.some((language) => spellOnDice(name, language).includes(spellOnDice(sought, language)))
