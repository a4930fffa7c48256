import { z } from 'zod'
import { editionNames, families, familyOf, games } from '../../../shared/games/names.ts'
import { gameOf } from '../../../shared/games/registry.ts'
import { InputError } from '../../../shared/input-error.ts'
import { languageNames } from '../../../shared/languages/names.ts'
import { limits } from '../../../shared/limits.ts'
import { message, type Message } from '../../../shared/messages/message.ts'
import { faultIs, ownFaultIn } from '../../../shared/messages/schema-fault.ts'
import { messageSchema } from '../../../shared/messages/schema.ts'
import { ruleOptionsSchema } from '../../../shared/rules.ts'
import { shapeProblem } from '../../../shared/shape-fault.ts'
import { arrangementSchema, oneTable } from '../../../shared/tournament/arrangement.ts'
import { goalSchema } from '../../../shared/tournament/goal.ts'
import { readerNames } from '../../reader/reader.ts'
import type { SheetRecord } from '../queries/sheets.ts'
import { answerers, jobStates, revealStates, rulingScopes, type Columns } from '../rows.ts'
import { fromFormat1 } from './format-1.ts'
import { fromFormat2 } from './format-2.ts'
import * as value from './values.ts'
import { hash, id, prose, text, time, type Fields } from './values.ts'

export const archiveKind = 'strikeout-tournament'
export const archiveFormat = 3

export const recordName = 'tournament.json'
export const photoName = (hash: string): string => `photos/${hash}.jpg`
export const dictionaryName = (hash: string): string => `dictionaries/${hash}.dict`

const entry = z.object({
  id,
  position: z.number(),
  text,
  state: z.enum(['sure', 'unsure', 'crossed-out', 'confirmed', 'dropped']),
  reading: value.reading.nullable(),
  answeredBy: z.enum(answerers).nullish(),
  claim: z.object({ text: text.nullable() }).nullish(),
  isPlaced: z.boolean().default(false),
  meant: text.nullish(),
  markUnclear: z.boolean().default(false),
} satisfies Fields<Omit<Columns['entries'], 'sheetId'> & { id: number }>)

const sheetQuery = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('twin'), sheetId: id }),
  z.object({ kind: z.literal('name'), playerId: id }),
  z.object({ kind: z.literal('table'), number: id }),
  z.object({ kind: z.literal('mixed') }),
])

const language = z.enum(languageNames).default('en')
const messages = z.array(messageSchema).max(100)

const handInFields = {
  playerId: id.nullable(),
  title: messageSchema,
  status: z.enum([...jobStates, 'read']),
  problem: messageSchema.nullable(),
}

const sheetFields = {
  ...handInFields,
  photo: value.photo.nullable(),
  fingerprint: hash.nullable(),
  place: z.object({ picture: text, angle: z.number() }).nullable().default(null),
  samePage: z.object({ sheetId: id, sure: z.boolean() }).nullable().default(null),
  heading: z.object({ name: text, sure: z.boolean().optional(), box: value.box.optional() }).nullable(),
  cutWarnings: messages.nullable(),
  warnings: messages.nullable(),
  queries: z.array(sheetQuery).max(10).nullable().default(null),
} satisfies Fields<Omit<SheetRecord, 'id' | 'tableId' | 'uploadId' | 'readFor' | 'removed' | 'typedOn'>>

const tableFields = {
  closedAt: time.nullable(),
  provisional: z.boolean(),
  reveal: z.enum(revealStates),
  shaken: z.boolean().default(false),
  checkEverything: z.boolean().default(false),
  setup: value.setup.nullable(),
  tray: value.tray.nullable().default(null),
  otherTray: value.seenTray.nullable().default(null),
  houseWords: z.array(value.datedDecision).nullable(),
  result: value.result.nullable(),
} satisfies Fields<
  Omit<
    Columns['tables'],
    'roundId' | 'number' | 'scores' | 'teams' | 'tally' | 'teamsElsewhere' | 'revealedAt'
  >
>

const table = z.object({
  ...tableFields,
  seats: z.array(z.object({ playerId: id, playing: z.boolean(), options: value.seatOptions })).min(1),
  uploads: z.array(z.object({ ...handInFields, hash })).max(2000),
  // The limit on entries leaves out those that were dropped.
  sheets: z
    .array(
      z.object({
        ...sheetFields,
        id: id.optional(),
        ink: z
          .base64()
          .max(2 ** 22)
          .nullish(),
        entries: z.array(entry).max(2 * limits.entriesPerPlayer),
      }),
    )
    .max(2000),
})

const { shape: option } = ruleOptionsSchema

/** The defaults are for the rules that an earlier format did not have. */
const rules = ruleOptionsSchema.required().extend({
  uniqueBonus: option.uniqueBonus.default(0),
  timed: option.timed.default(true),
  targetWords: option.targetWords.default([]),
  targetBonus: option.targetBonus.default(2),
  signs: option.signs.default('+-x/'),
})

const roundFields = {
  game: z.enum(games),
  edition: z.enum(editionNames),
  options: ruleOptionsSchema,
  rules,
  dictionaryId: id.nullable(),
  masterId: id.nullable(),
  timer: value.timer,
  isFinal: z.boolean().default(false),
  sharedBoard: z.boolean(),
  isWorksheet: z.boolean().default(false),
  language,
} satisfies Fields<Omit<Columns['rounds'], 'tournamentId' | 'number'>>

const round = z
  .object({ ...roundFields, tables: z.array(table).min(1).max(limits.playersInRoom) })
  .refine(
    ({ game, tables }) => tables.every(({ setup }) => !setup || setup.game === game),
    faultIs('ledger.boardOfOtherGame'),
  )
  .refine(
    ({ tables }) =>
      tables.every(
        ({ setup, tray }) =>
          !tray || (setup && 'board' in setup && tray.doubts.every(({ die }) => die < setup.board.length)),
      ),
    faultIs('ledger.trayOfOtherBoard'),
  )
  .refine(
    ({ game, dictionaryId }) => gameOf(game).usesDictionary === (dictionaryId !== null),
    faultIs('ledger.wrongDictionary'),
  )
  .refine(
    ({ tables }) =>
      tables.every(({ closedAt, setup, result }) => (closedAt === null ? !result : result && setup)),
    faultIs('ledger.verdictsOnlyWhenClosed'),
  )

const tournament = z.object({
  uuid: text.min(1),
  name: text.min(1),
  family: z.enum(families),
  edition: z.enum(editionNames),
  dictionaryId: id.nullable(),
  goal: goalSchema,
  arrangement: arrangementSchema.default(oneTable),
  options: ruleOptionsSchema,
  referee: text.nullable(),
  reader: z.enum(readerNames),
  startedAt: time,
  houseWords: z.array(value.datedDecision.extend({ language })).max(50_000),
} satisfies Fields<Omit<Columns['tournaments'], 'groupId'>>)

const player = z.object({
  id,
  name: text,
  playing: z.boolean(),
  minLength: value.minLength.nullable(),
  extraSeconds: value.extraSeconds.nullable().default(null),
  keepsShared: z.boolean().default(false),
  playsOnPhone: z.boolean().default(false),
  team: text.min(1).nullable().default(null),
  isErased: z.boolean().default(false),
  sheetCode: text.nullable().default(null),
})
const dictionary = z.object({ id, hash, label: text, imported: z.boolean(), language, count: z.int().min(0) })
const ruling = value.datedDecision.extend({
  round: id,
  entryId: id.nullish(),
  text,
  scope: z.enum(rulingScopes),
  note: prose,
})

const recordSchema = z
  .object({
    kind: z.literal(archiveKind),
    format: z.literal(archiveFormat),
    tournament,
    group: z
      .object({ name: text.min(1) })
      .nullable()
      .default(null),
    players: z.array(player).min(1).max(1000),
    dictionaries: z.array(dictionary).max(1000),
    rounds: z.array(round).min(1).max(5000),
    rulings: z.array(ruling).max(50_000),
    /** Files that the exporting folder had lost. */
    missing: z.array(text),
  })
  .refine(
    ({ tournament: { family, dictionaryId }, rounds }) =>
      gameOf(family).usesDictionary === (dictionaryId !== null) &&
      rounds.every(({ game }) => familyOf(game) === family),
    faultIs('ledger.mixesGames'),
  )

/** A whole tournament, as tournament.json holds it. Its ids mean nothing outside it. */
export type TournamentRecord = z.infer<typeof recordSchema>
export type ArchivedRound = TournamentRecord['rounds'][number]

export const notAnArchive = (): InputError => new InputError(message('ledger.notAnArchive'))

export const damagedArchive = (detail: Message): InputError =>
  new InputError(message('ledger.damagedArchive', { detail }))

export function parseRecord(json: unknown, fail = damagedArchive): TournamentRecord {
  const head = z.object({ kind: z.literal(archiveKind), format: z.int().min(1) }).safeParse(json)
  if (!head.success) throw notAnArchive()
  if (head.data.format > archiveFormat) {
    throw new InputError(message('ledger.newerArchive'))
  }
  const converted = [fromFormat1, fromFormat2]
    .slice(head.data.format - 1)
    .reduce((record, convert) => convert(record), json)
  const { data, error } = recordSchema.safeParse(converted, { reportInput: true })
  if (data) return data
  const issue = error.issues[0]!
  const field = issue.path.findLast((step) => typeof step === 'string')?.slice(0, 100) ?? recordName
  throw fail(ownFaultIn(issue) ?? shapeProblem(`“${field}”`, issue))
}

export const uploadsOf = ({ rounds }: Pick<TournamentRecord, 'rounds'>) =>
  rounds.flatMap(({ tables }) => tables).flatMap(({ uploads }) => uploads)

export const photosOf = ({ rounds }: Pick<TournamentRecord, 'rounds'>) =>
  rounds
    .flatMap(({ tables }) => tables)
    .flatMap(({ tray, otherTray, sheets }) =>
      [tray, otherTray, ...sheets].flatMap((holder) => holder?.photo ?? []),
    )
