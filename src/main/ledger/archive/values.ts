import { z } from 'zod'
import { editionOf, editions } from '../../../shared/games/boggle/editions.ts'
import { largestKey } from '../../../shared/games/foggle/variants/variant.ts'
import { mostLaterRows } from '../../../shared/games/foggle/variants/lure.ts'
import { cornerCells } from '../../../shared/games/foggle/dice/grid.ts'
import { editionNames, foggleGames, sides } from '../../../shared/games/names.ts'
import { languageNames } from '../../../shared/languages/names.ts'
import { limits } from '../../../shared/limits.ts'
import { faultIs } from '../../../shared/messages/schema-fault.ts'
import type { Candidate, PlacedReading } from '../../../shared/reading.ts'
import { decisions } from '../../../shared/round.ts'
import type { BoggleSetup, FoggleSetup, SeatOptions } from '../../../shared/round.ts'
import { mostExtraSeconds } from '../../../shared/tournament/timer.ts'
import { reasonSchema } from '../../../shared/verdicts/reason.ts'
import { verdicts } from '../../../shared/verdicts/verdict.ts'
import type { JudgedEntry, JudgedPlayer, JudgedTeam, RoundResult } from '../../../shared/verdicts/verdict.ts'
import type { StoredTray } from '../rows.ts'

/** Fails to compile when a stored type gains a field that an export would leave behind. */
export type Fields<Stored> = { [Key in keyof Stored]-?: z.ZodType<Stored[Key]> }

export const id = z.int().positive()
export const hash = z.string().regex(/^[0-9a-f]{64}$/)
export const time = z.int().min(0).max(Date.UTC(9999, 0))
export const text = z.string().max(limits.entryLength)
export const prose = z.string().max(50_000)
export const minLength = z.int().min(2).max(36)
export const extraSeconds = z.int().min(1).max(mostExtraSeconds)
export const box = z.tuple([z.number(), z.number(), z.number(), z.number()])

const digit = z.int().min(0).max(9)
const key = z.int().min(0).max(largestKey)
const points = z.int().min(-1e9).max(1e9)

const face = z.string().regex(/^([a-zñ]{1,2}|#)$/)

const boggleSetup = z
  .object({
    game: z.literal('boggle'),
    edition: z.enum(editionNames),
    board: z.array(face),
    language: z.enum(languageNames).optional(),
  } satisfies Fields<BoggleSetup>)
  .refine(
    ({ edition, board }) => board.length === editions[edition].size ** 2,
    faultIs('ledger.diceOfOtherEdition'),
  )

const foggleTargets = {
  key: key.optional(),
  start: key.optional(),
  corner: z.literal(cornerCells).optional(),
}

const foggleSetup = z.object({
  game: z.enum(foggleGames),
  grid: z.array(digit).refine(({ length }) => length === 0 || length === 16, faultIs('ledger.gridOfSixteen')),
  ...foggleTargets,
  firstToFinish: id.optional(),
  aside: z.object(foggleTargets).optional(),
} satisfies Fields<FoggleSetup>)

export const setup = z.discriminatedUnion('game', [boggleSetup, foggleSetup])

export const photo = z.object({ hash, width: id, height: id })

export const tray = z.object({
  photo,
  doubts: z.array(z.object({ die: z.int().min(0), faces: z.array(face).min(1).max(10) })).max(36),
} satisfies Fields<StoredTray>)

export const seenTray = tray
  .extend({ board: z.array(face) })
  .refine(
    ({ board, doubts }) => editionOf(board) && doubts.every(({ die }) => die < board.length),
    faultIs('ledger.trayOfOtherBoard'),
  )

const foggleSeat = {
  key: key.optional(),
  side: z.enum(sides).optional(),
  rows: z.array(z.array(digit).length(4)).max(mostLaterRows).optional(),
}

export const seatOptions = z.object({
  team: text.min(1).optional(),
  minLength: minLength.optional(),
  extraSeconds: extraSeconds.optional(),
  keepsShared: z.boolean().optional(),
  ...foggleSeat,
  aside: z.object({ ...foggleSeat, finishedFirst: z.boolean().optional() }).optional(),
} satisfies Fields<SeatOptions>)

export const timer = z.discriminatedUnion('state', [
  z.object({ state: z.literal('ready') }),
  z.object({ state: z.literal('running'), endsAt: time }),
  z.object({ state: z.literal('paused'), left: time, overrun: time.optional() }),
])

const chance = z.number().min(0).max(1)
const candidate = z.object({ text, chance, ink: chance } satisfies Fields<Candidate>)

export const reading = z.object({
  text,
  alternatives: z.array(text).max(100),
  confidence: z.number(),
  sure: z.boolean(),
  crossedOut: z.boolean().optional(),
  printed: z.boolean().optional(),
  earlier: z.boolean().optional(),
  look: prose.optional(),
  candidates: z.array(candidate).max(100).optional(),
  suspect: z.boolean().optional(),
  model: text.optional(),
  box,
} satisfies Fields<PlacedReading>)

export const datedDecision = z.object({ subject: prose, decision: z.enum(decisions), madeAt: time })

const judgedEntry = z.object({
  id,
  text,
  verdict: z.enum(verdicts),
  points,
  reason: reasonSchema,
  subject: prose,
  proper: prose.optional(),
  path: z.array(z.int().min(0).max(35)).max(limits.entryLength).optional(),
  sharedWith: z.array(id).optional(),
  repeatOf: id.optional(),
  working: z.array(prose).max(limits.entryLength).optional(),
  bracketed: prose.optional(),
  ruled: z.enum(decisions).optional(),
  unchecked: z.boolean().optional(),
  isTarget: z.boolean().optional(),
} satisfies Fields<JudgedEntry>)

const judgedPlayer = z.object({
  id,
  name: text,
  score: points,
  bonus: points,
  entries: z.array(judgedEntry),
  absent: z.boolean().optional(),
} satisfies Fields<JudgedPlayer>)

const judgedTeam = z.object({
  name: text,
  score: points,
  bonus: points,
  finds: z.array(z.tuple([prose, points])),
} satisfies Fields<JudgedTeam>)

export const result = z.object({
  teams: z.array(judgedTeam).optional(),
  provisional: z.boolean(),
  players: z.array(judgedPlayer),
} satisfies Fields<RoundResult>)
