import { z } from 'zod'
import { defaultRules } from './games/default-rules.ts'
import { familyOf, type EditionName, type GameName } from './games/names.ts'

const points = z.number().int().min(-1000).max(1000)

const rulesSchema = z.strictObject({
  seconds: z.number().int().min(1).max(86_400),
  sharedCancel: z.boolean(),
  minLength: z.number().int().min(2).max(36),
  invalidPoints: points,
  uniqueBonus: z.number().int().min(0).max(1000),
  correctPoints: points,
  wrongPoints: points,
  mostPoints: points,
  mostWhenTied: z.boolean(),
  dice: z.enum(['3-4', '3', '4']),
  from: z.enum(['line', 'anywhere']),
  skip: z.boolean(),
  shortDiagonals: z.boolean(),
  reuseLines: z.boolean(),
  joinDigits: z.boolean(),
  order: z.enum(['either', 'precedence', 'left-to-right']),
  countBy: z.enum(['formula', 'digits']),
  zeroFactor: z.boolean(),
  allKeys: z.boolean(),
  direction: z.enum(['up', 'down']),
  bait: z.enum(['each', 'sum', 'product']),
})
export type Rules = z.infer<typeof rulesSchema>

/** House rules: only what differs from the rulebook. */
export const ruleOptionsSchema = rulesSchema.partial()
export type RuleOptions = z.infer<typeof ruleOptionsSchema>

export const presetNames = ['rulebook', 'classroom', 'club'] as const
export type PresetName = (typeof presetNames)[number]

export function resolveRules(
  game: GameName,
  options: RuleOptions = {},
  edition: EditionName = 'boggle',
): Rules {
  const chosen = Object.entries(options).filter(([, value]) => value !== undefined)
  return {
    seconds: 300,
    sharedCancel: false,
    minLength: 3,
    invalidPoints: 0,
    uniqueBonus: 0,
    correctPoints: 2,
    wrongPoints: -4,
    mostPoints: 10,
    mostWhenTied: true,
    dice: '3-4',
    from: 'line',
    skip: true,
    shortDiagonals: true,
    reuseLines: true,
    joinDigits: false,
    order: 'either',
    countBy: 'formula',
    zeroFactor: true,
    allKeys: false,
    direction: 'up',
    bait: 'each',
    ...defaultRules[familyOf(game)]({ game, edition }),
    ...Object.fromEntries(chosen),
  }
}
