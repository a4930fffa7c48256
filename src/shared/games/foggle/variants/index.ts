import type { FoggleGame } from '../../names.ts'
import type { Variant } from './variant.ts'
import { keyNumber, ownKey } from './keys.ts'
import { longestRow } from './longest-row.ts'
import { lure } from './lure.ts'
import { snail } from './snail.ts'
import { zero } from './zero.ts'

export const variants: Record<FoggleGame, Variant> = {
  'key-number': keyNumber,
  'own-key': ownKey,
  zero,
  'longest-row': longestRow,
  lure,
  snail,
}
