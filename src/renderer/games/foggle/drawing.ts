import { lureTargets } from '../../../shared/games/foggle/variants/lure.ts'
import { snailCell } from '../../../shared/games/foggle/variants/snail.ts'
import { middleCells } from '../../../shared/games/foggle/dice/grid.ts'
import type { FoggleSetup } from '../../../shared/round.ts'
import type { Rules } from '../../../shared/rules.ts'
import { t } from '../../common/words.ts'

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
      return key === undefined ? undefined : t('foggleScreens.make', { target: key })
    case 'zero':
      return t('foggleScreens.make', { target: 0 })
    case 'longest-row':
      return start === undefined
        ? undefined
        : t(rules.direction === 'up' ? 'foggleScreens.countUp' : 'foggleScreens.countDown', { start })
    case 'lure':
      return hasGrid ? t('foggleScreens.catch', { targets: lureTargets(grid, rules.bait) }) : undefined
    case 'snail':
      return hasGrid ? t('foggleScreens.make', { target: grid[snailCell]! }) : undefined
    case 'own-key':
      return undefined
  }
}
