import { z } from 'zod'
import { editionNames, games, sides } from '../../shared/games/names.ts'
import { languageNames } from '../../shared/languages/names.ts'
import { presetNames, ruleOptionsSchema } from '../../shared/rules.ts'

const isDigits = (value: unknown): value is string =>
  typeof value === 'string' && /^\s*\d[\d\s,]*$/.test(value)

const wholeNumber = z.preprocess(
  (value) => (typeof value === 'string' && /^\s*\d+\s*$/.test(value) ? Number(value) : value),
  z.number().int().min(0),
)

const choice = <const T extends readonly string[]>(values: T) =>
  z.preprocess((value) => (typeof value === 'string' ? value.trim().toLowerCase() : value), z.enum(values))

/** One text, or a list of rows that are each a text or a list of dice. */
const board = z.preprocess(
  (value) => (Array.isArray(value) ? value.map((row) => [row].flat().join(' ')).join('/') : value),
  z.string(),
)

const row = z.preprocess(
  (value) => (isDigits(value) ? value.match(/\d/g)?.map(Number) : value),
  z.array(z.number().int().min(0).max(9)),
)

const path = z.string().min(1)

const photos = z.preprocess(
  (value) => (typeof value === 'string' ? [value] : value),
  z.array(path).default([]),
)

const unquoteTruth = (value: unknown): unknown =>
  value === 'true' || value === 'false' ? value === 'true' : value

const player = z.strictObject({
  name: z.string().trim().min(1),
  entries: z.array(z.string()).default([]),
  list: path.optional(),
  team: z.string().trim().min(1).optional(),
  photos,
  minLength: ruleOptionsSchema.shape.minLength,
  keepsShared: z.preprocess(unquoteTruth, z.boolean().optional()),
  key: wholeNumber.optional(),
  side: choice(sides).optional(),
  rows: z.array(row).optional(),
})

/** People quote numbers, and do not expect `"dice": 4` to need quotes. */
function settleQuotes(rules: unknown): unknown {
  if (!(rules instanceof Object) || Array.isArray(rules)) return rules
  const settle = (key: string, value: unknown): unknown => {
    if (key === 'dice') return typeof value === 'number' ? String(value) : value
    if (key === 'targetWords') return typeof value === 'string' ? (value.match(/[^\s,;]+/g) ?? []) : value
    return typeof value === 'string' && /^-?\d+$/.test(value) ? Number(value) : unquoteTruth(value)
  }
  return Object.fromEntries(Object.entries(rules).map(([key, value]) => [key, settle(key, value)]))
}

export const rulesChoice = {
  preset: choice(presetNames).default('rulebook'),
  rules: z.preprocess(settleQuotes, ruleOptionsSchema.default({})),
}

export const roundFileSchema = z.strictObject({
  game: choice(games).default('boggle'),
  board: board.optional(),
  edition: choice(editionNames).optional(),
  language: choice(languageNames).optional(),
  dictionary: path.optional(),
  key: wholeNumber.optional(),
  start: wholeNumber.optional(),
  firstToFinish: z.string().trim().optional(),
  ...rulesChoice,
  photos,
  after: path.optional(),
  players: z.array(player),
  note: z.string().optional(),
})
export type RoundFileContent = z.infer<typeof roundFileSchema>
