import { z } from 'zod'
import { parseGrid } from '../../../shared/games/foggle/dice/grid.ts'
import { solveFoggle } from '../../../shared/games/foggle/search/solve.ts'
import type { FoggleGame, Side } from '../../../shared/games/names.ts'
import { InputError } from '../../../shared/input-error.ts'
import { resolveRules, type Rules } from '../../../shared/rules.ts'
import { checkShape, parseJson } from '../../files/json.ts'
import { blaming } from '../../files/read.ts'
import { rulesChoice } from '../../files/round-schema.ts'
import { gameOf } from '../../../shared/games/registry.ts'
import { message } from '../../../shared/messages/message.ts'
import { print, printJson, tell } from '../output.ts'

export interface RuleChoice {
  preset?: string
  /** As JSON. */
  rules?: string
}

interface Options extends RuleChoice {
  board: string
  game: FoggleGame
  key?: number
  start?: number
  side?: Side
  json?: boolean
}

export function rulesFrom(game: FoggleGame, chosen: RuleChoice): Rules {
  const given = blaming('--rules', () => parseJson(chosen.rules ?? '{}'))
  const { preset, rules } = checkShape({ preset: chosen.preset, rules: given }, z.object(rulesChoice))
  return resolveRules(game, { ...gameOf(game).presets[preset], ...rules })
}

export function solveSums({ board, game, key, start, side, json, ...chosen }: Options): void {
  if (game === 'lure' && !side) throw new InputError(message('cli.needsSide'))
  if (game.includes('key') && key === undefined) throw new InputError(message('cli.needsKey', { game }))
  const setup = { game, grid: parseGrid(board), key, start }
  const found = solveFoggle(setup, rulesFrom(game, chosen), {
    key,
    side,
  })
  const { complete } = found
  const solutions = found.solutions.map(({ text, value, path }) => ({ text, value, path }))

  if (!complete) tell(message('cli.searchStopped'))
  if (json) return printJson({ solutions, complete })
  const total = message(complete ? 'cli.solutions' : 'cli.solutionsFound', { count: solutions.length })
  print([...solutions.map(({ text, value }) => `${text} = ${value}`), total])
}
