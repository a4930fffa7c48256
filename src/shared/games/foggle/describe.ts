import type { FoggleGame } from '../names.ts'
import type { Rules } from '../../rules.ts'
import type { Description } from './variants/game.ts'
import { gameRules } from './variants/index.ts'
import { parseGrid } from './dice/grid.ts'

export type { Description }

/** The grid that every example is played on. */
export const exampleGrid = parseGrid('8534/3125/6498/2607')

export const describeGame = (game: FoggleGame, rules: Rules): Description => gameRules[game].describe(rules)
