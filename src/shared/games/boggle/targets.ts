import { spellOnDice } from '../../languages/spelling.ts'
import type { BoggleSetup, Round, Rulings } from '../../round.ts'

type Terms = Pick<Round<BoggleSetup>, 'setup' | 'rules' | 'rulings'>

/** The round's target words, as the dice spell them. */
export const targetsOf = ({ setup, rules }: Terms): Set<string> =>
  new Set(rules.targetWords.map((word) => spellOnDice(word, setup.language)))

/** All that overrides the dictionary in a round. A target word counts unless the game master refuses it. */
export const rulingsWithTargets = (round: Terms): Rulings =>
  new Map([...Array.from(targetsOf(round), (word) => [word, 'allow'] as const), ...(round.rulings ?? [])])
