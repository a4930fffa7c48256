import { lureTargets } from '../../../shared/games/foggle/variants/lure.ts'
import { snailCell } from '../../../shared/games/foggle/variants/snail.ts'
import { middleCells } from '../../../shared/games/foggle/dice/grid.ts'
import type { FoggleSetup } from '../../../shared/round.ts'
import type { Rules } from '../../../shared/rules.ts'

/** The dice that the game is about. */
export function markedDice({ game, corner }: FoggleSetup): readonly number[] {
  if (game === 'lure') return middleCells
  if (game === 'snail') return [snailCell]
  return corner === undefined ? [] : [corner]
}

/** What everyone is to make, where that is known and the same for all. */
export function targetLine({ game, grid, key, start }: FoggleSetup, rules: Rules): string | undefined {
  const hasGrid = grid.length > 0
  switch (game) {
    case 'key-number':
      return key === undefined ? undefined : `Make ${key}`
    case 'zero':
      return 'Make 0'
    case 'longest-row':
      return start === undefined ? undefined : `Count ${rules.direction} from ${start}`
    case 'lure':
      return hasGrid ? `Catch ${lureTargets(grid, rules.bait).join(', ')}` : undefined
    case 'snail':
      return hasGrid ? `Make ${grid[snailCell]}` : undefined
    case 'own-key':
      return undefined
  }
}
