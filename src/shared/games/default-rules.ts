// Apart from the registry, so that settling the rules does not load a judge.
import { boggleDefaults } from './boggle/default-rules.ts'
import { foggleDefaults } from './foggle/default-rules.ts'

/** Where each family's rulebook differs from the rules that all games start from. */
export const defaultRules = { boggle: boggleDefaults, foggle: foggleDefaults }
