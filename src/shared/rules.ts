import { z } from 'zod'
import { defaultRules } from './games/default-rules.ts'
import { familyOf, type EditionName, type GameName } from './games/names.ts'
import { limits } from './limits.ts'

const points = z.number().int().min(-1000).max(1000)

export const signChoices = ['+-x/', '+-x', '+-'] as const

const rulesSchema = z.strictObject({
  seconds: z.number().int().min(1).max(86_400),
  /** Without a timer, `seconds` has no bearing: the round is homework, or a board of the week. */
  timed: z.boolean(),
  sharedCancel: z.boolean(),
  minLength: z.number().int().min(2).max(36),
  invalidPoints: points,
  uniqueBonus: z.number().int().min(0).max(1000),
  /** As they were typed. They count whatever the dictionary says, and earn `targetBonus`. */
  targetWords: z.array(z.string().trim().min(1).max(limits.targetWordLength)).max(limits.targetWords),
  targetBonus: z.number().int().min(0).max(1000),
  correctPoints: points,
  wrongPoints: points,
  mostPoints: points,
  mostWhenTied: z.boolean(),
  dice: z.enum(['3-4', '3', '4']),
  signs: z.enum(signChoices),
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
    timed: true,
    sharedCancel: false,
    minLength: 3,
    invalidPoints: 0,
    uniqueBonus: 0,
    targetWords: [],
    targetBonus: 2,
    correctPoints: 2,
    wrongPoints: -4,
    mostPoints: 10,
    mostWhenTied: true,
    dice: '3-4',
    signs: '+-x/',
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
