import type { Setup } from '../round.ts'
import { boggle } from './boggle/game.ts'
import { foggle } from './foggle/game.ts'
import type { Game } from './game.ts'
import { familyOf, type Family, type GameName } from './names.ts'

const registry: Record<Family, Game> = { boggle, foggle }

/** Takes a family, one of its games, or anything that names its game, such as a set-up. */
export const gameOf = (named: Family | GameName | Pick<Setup, 'game'>): Game =>
  registry[familyOf(typeof named === 'string' ? named : named.game)]
