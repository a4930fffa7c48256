import type Fraction from 'fraction.js'
import type { Rules } from '../../rules.ts'
import { makeValueText } from './syntax/formula.ts'
import type { GameRules, Seat, Table } from './variants/game.ts'
import { gameRules } from './variants/index.ts'
import { gridSupply, type Supply } from './dice/supply.ts'

/** What one player has to do. */
export interface Task {
  game: GameRules
  rules: Rules
  supply: Supply
  targets: number[]
  isTarget(value: Fraction): boolean
  /** A value as it counts in telling solutions apart. */
  valueKey(value: Fraction): string
}

export function taskOf(table: Table, seat: Seat): Task {
  const { setup, rules } = table
  const game = gameRules[setup.game]
  const targets = game.targets(table, seat)
  return {
    game,
    rules,
    supply: game.supply?.(table, seat) ?? gridSupply(setup.grid, rules),
    targets,
    isTarget: (value) => game.isTarget?.(value, table) ?? targets.some((target) => value.equals(target)),
    valueKey: (value) => makeValueText(game.ignoresSign ? value.abs() : value),
  }
}
