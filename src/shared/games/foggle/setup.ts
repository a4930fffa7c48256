import type Fraction from 'fraction.js'
import { InputError } from '../../input-error.ts'
import type { FoggleSetup } from '../../round.ts'
import type { Rules } from '../../rules.ts'
import { diceInGrid, isDigits } from './dice/grid.ts'
import { gridSupply, type Supply } from './dice/supply.ts'
import { makeValueText } from './syntax/formula.ts'
import { variants } from './variants/index.ts'
import type { Variant, FoggleSeat, FoggleTable } from './variants/variant.ts'
import { message } from '../../messages/message.ts'

/** Throws an InputError that names whatever the game still needs. */
export function checkSetup(setup: FoggleSetup, rules: Rules, seats: readonly FoggleSeat[]): void {
  if (!isDigits(setup.grid, diceInGrid)) {
    throw new InputError(message('foggle.gridNeedsDigits'))
  }
  variants[setup.game].check?.({ setup, rules, seats })
}

/** What one player has to do. */
export interface Puzzle {
  /** Equal for puzzles in which every text fares the same. */
  key: string
  variant: Variant
  rules: Rules
  supply: Supply
  targets: number[]
  isTarget(value: Fraction): boolean
  /** A value as it counts in telling solutions apart. */
  valueKey(value: Fraction): string
}

export function puzzleOf(table: FoggleTable, seat: FoggleSeat): Puzzle {
  const { setup, rules } = table
  const variant = variants[setup.game]
  const targets = variant.targets(table, seat)
  return {
    key: JSON.stringify([setup.game, setup.grid, targets, seat.side, seat.rows, rules]),
    variant,
    rules,
    supply: variant.supply?.(table, seat) ?? gridSupply(setup.grid, rules),
    targets,
    isTarget: (value) => variant.isTarget?.(value, table) ?? targets.some((target) => value.equals(target)),
    valueKey: (value) => makeValueText(variant.closestScores ? value.abs() : value),
  }
}
