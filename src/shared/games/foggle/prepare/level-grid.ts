import { below, seededRandom, type Random } from '../../../chance.ts'
import { InputError } from '../../../input-error.ts'
import { message } from '../../../messages/message.ts'
import type { FoggleSetup } from '../../../round.ts'
import type { Rules } from '../../../rules.ts'
import { sides, type FoggleGame } from '../../names.ts'
import { cornerCells, diceInGrid } from '../dice/grid.ts'
import { solveFoggle, type Solution } from '../search/solve.ts'
import type { FoggleSeat } from '../variants/variant.ts'

export interface GridOrder {
  game: FoggleGame
  rules: Rules
  /** The fewest that will do. */
  solutions: number
  seed: number
}

export interface LevelGrid {
  /** It has the `key` even where each player has their own. */
  setup: FoggleSetup
  /** For the side that has fewest, in the lure. */
  solutions: number
  /** When false, there are more. */
  complete: boolean
}

/** The same search on every computer, however slow: it ends by its own count of attempts. */
export const solveInFull = (
  setup: FoggleSetup,
  rules: Rules,
  seat: FoggleSeat,
): { solutions: Solution[]; complete: boolean } => solveFoggle(setup, rules, seat, { deadline: Infinity })

/** One seat for each different puzzle that the grid sets. */
export const seatsFor = ({ game, key }: FoggleSetup): FoggleSeat[] =>
  game === 'lure' ? sides.map((side) => ({ side })) : [game === 'own-key' ? { key } : {}]

/** About a second's worth of grids. */
function triesFor({ game, rules }: GridOrder): number {
  const bySigns = { '+-x/': 1, '+-x': 2, '+-': 4 }[rules.signs]
  if (game === 'snail') return 20
  if (game === 'lure') return 200 * bySigns
  const byGame = game === 'longest-row' ? 24 : game === 'zero' ? 140 : 180
  return Math.ceil((byGame * bySigns) / (rules.from === 'anywhere' ? 10 : rules.joinDigits ? 2 : 1))
}

/** Two digits, as in the rulebook, and within what a line of dice tends to make. */
const rollKey = ({ signs }: Rules, random: Random): number => 10 + below(signs === '+-' ? 15 : 27, random)

/** Without 0, which would make a second solution of every other by being added. */
const rollGrid = (random: Random): number[] => Array.from({ length: diceInGrid }, () => 1 + below(9, random))

function withTarget(setup: FoggleSetup, { rules, solutions }: GridOrder, random: Random): FoggleSetup {
  const { game, grid, key } = setup
  if (game === 'key-number' || game === 'own-key') return { ...setup, key: key ?? rollKey(rules, random) }
  if (game !== 'longest-row') return setup
  if (rules.direction === 'down') return { ...setup, start: solutions }
  return { ...setup, corner: cornerCells[2], start: grid[cornerCells[2]] }
}

/** A grid with at least so many solutions, and as few more as can be found. Throws if there seems to be none. */
export function makeLevelGrid(order: GridOrder, onTry: (share: number) => void = () => {}): LevelGrid {
  const { game, rules, solutions: wanted } = order
  const random = seededRandom(order.seed)

  function count(dice: FoggleSetup) {
    const setup = withTarget(dice, order, random)
    const found = seatsFor(setup).map((seat) => solveInFull(setup, rules, seat))
    const counts = found.map(({ solutions }) => solutions.length)
    // Any grid with enough is better than all that fall short.
    const short = counts.reduce((sum, each) => sum + Math.max(0, wanted - each), 0)
    const solutions = Math.min(...counts)
    const miss = short > 0 ? 1 + short : 1 - wanted / solutions
    return { setup, solutions, miss, complete: found.every(({ complete }) => complete) }
  }

  const tries = triesFor(order)
  let best = count({ game, grid: rollGrid(random) })
  for (let tried = 1; tried < tries && best.miss > 0.1 && (best.complete || best.miss > 1); tried++) {
    onTry(tried / tries)
    const { grid, key } = best.setup
    const lowest = best.miss > 1 && tried > tries / 2 ? 0 : 1
    // Whole grids and keys first, and then a die at a time.
    const next =
      tried < tries / 8
        ? count({ game, grid: rollGrid(random) })
        : key !== undefined && random() < 0.15
          ? count({ game, grid })
          : count({
              game,
              key,
              grid: grid.with(below(diceInGrid, random), lowest + below(10 - lowest, random)),
            })
    if (next.miss <= best.miss) best = next
  }
  const { setup, solutions, complete } = best
  if (solutions < wanted) throw new InputError(message('prepare.noSuchGrid', { wanted, most: solutions }))
  return { setup, solutions, complete }
}
