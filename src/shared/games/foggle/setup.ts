import { InputError } from '../../input-error.ts'
import type { FoggleSetup } from '../../round.ts'
import type { Rules } from '../../rules.ts'
import type { Seat } from './variants/game.ts'
import { gameRules } from './variants/index.ts'
import { diceInGrid, isDigits } from './dice/grid.ts'

/** Throws an InputError that names whatever the game still needs. */
export function checkSetup(setup: FoggleSetup, rules: Rules, seats: readonly Seat[]): void {
  if (!isDigits(setup.grid, diceInGrid)) {
    throw new InputError(`A Foggle grid needs ${diceInGrid} digits from 0 to 9`)
  }
  gameRules[setup.game].check?.({ setup, rules, seats })
}
