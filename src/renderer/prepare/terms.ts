import type { EditionName, GameName } from '../../shared/games/names.ts'
import type { RuleOptions } from '../../shared/rules.ts'

/** What prepared dice are to be played under. */
export interface DraftTerms {
  edition: EditionName
  dictionary: string
  options: RuleOptions
  /** Where a round has settled it. */
  game?: GameName
}
