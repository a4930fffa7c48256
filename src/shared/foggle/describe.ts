import type { FoggleGame } from '../games.ts'
import type { Rules } from '../rules.ts'
import type { Description } from './games/game.ts'
import { gameRules } from './games/index.ts'
import { parseGrid } from './grid.ts'

export type { Description }

/** The grid that every example is played on. */
export const exampleGrid = parseGrid('8534/3125/6498/2607')

export const describeGame = (game: FoggleGame, rules: Rules): Description => gameRules[game].describe(rules)
