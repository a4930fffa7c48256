import type { FoggleGame } from '../../names.ts'
import type { GameRules } from './game.ts'
import { keyNumber } from './key-number.ts'
import { longestRow } from './longest-row.ts'
import { lure } from './lure.ts'
import { ownKey } from './own-key.ts'
import { snail } from './snail.ts'
import { zero } from './zero.ts'

export const gameRules: Record<FoggleGame, GameRules> = {
  'key-number': keyNumber,
  'own-key': ownKey,
  zero,
  'longest-row': longestRow,
  lure,
  snail,
}
