import { z } from 'zod'
import { editionNames, families, familyOf, games } from '../../../shared/games/names.ts'
import { gameOf } from '../../../shared/games/registry.ts'
import { InputError } from '../../../shared/input-error.ts'
import { shapeFault } from '../../../shared/shape-fault.ts'
import { limits } from '../../../shared/limits.ts'
import { ruleOptionsSchema } from '../../../shared/rules.ts'
import { arrangementSchema, oneTable } from '../../../shared/tournament/arrangement.ts'
import { goalSchema } from '../../../shared/tournament/goal.ts'
import { readerNames } from '../../reader/reader.ts'
import { answerers, revealStates, rulingScopes, type Columns } from '../rows.ts'
import { fromFormat1 } from './format-1.ts'
import * as value from './values.ts'
import { hash, id, prose, text, time, type Fields } from './values.ts'

export const archiveKind = 'strikeout-tournament'
export const archiveFormat = 2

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
} satisfies Fields<Omit<Columns['entries'], 'sheetId'> & { id: number }>)

const sheetQuery = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('twin'), sheetId: id }),
  z.object({ kind: z.literal('name'), playerId: id }),
  z.object({ kind: z.literal('table'), number: id }),
  z.object({ kind: z.literal('mixed') }),
])

const sheetFields = {
  arrival: z.object({ from: z.enum(['master', 'player']) }).nullish(),
  shot: z.object({ phone: text, id: text }).nullish(),
  framing: prose.nullish(),
  queries: z.array(sheetQuery).max(10).nullish(),
  playerId: id.nullable(),
  label: text,
  photo: value.photo.nullable(),
  fingerprint: hash.nullable(),
  status: z.enum(['waiting', 'read', 'failed', 'cancelled']),
  message: prose.nullable(),
  heading: z.object({ name: text, box: value.box.optional() }).nullable(),
} satisfies Fields<Omit<Columns['sheets'], 'tableId' | 'readFor' | 'removed'>>

const tableFields = {
  closedAt: time.nullable(),
  provisional: z.boolean(),
  reveal: z.enum(revealStates),
  shaken: z.boolean().default(false),
  checkEverything: z.boolean().default(false),
  setup: value.setup.nullable(),
  tray: value.tray.nullable().default(null),
  houseWords: z.array(value.datedDecision).nullable(),
  result: value.result.nullable(),
} satisfies Fields<Omit<Columns['tables'], 'roundId' | 'number' | 'scores' | 'teams'>>

const table = z.object({
  ...tableFields,
  seats: z.array(z.object({ playerId: id, playing: z.boolean(), options: value.seatOptions })).min(1),
  // The limit on entries leaves out those that were dropped.
  sheets: z
    .array(
      z.object({
        ...sheetFields,
        id: id.optional(),
        entries: z.array(entry).max(2 * limits.entriesPerPlayer),
      }),
    )
    .max(2000),
})

const roundFields = {
  game: z.enum(games),
  edition: z.enum(editionNames),
  options: ruleOptionsSchema,
  rules: ruleOptionsSchema.required().extend({ uniqueBonus: ruleOptionsSchema.shape.uniqueBonus.default(0) }),
  dictionaryId: id.nullable(),
  masterId: id.nullable(),
  timer: value.timer,
  isFinal: z.boolean().default(false),
} satisfies Fields<Omit<Columns['rounds'], 'tournamentId' | 'number'>>

const round = z
  .object({ ...roundFields, tables: z.array(table).min(1).max(limits.playersInRoom) })
  .refine(
    ({ game, tables }) => tables.every(({ setup }) => !setup || setup.game === game),
    'its board is for another game',
  )
  .refine(
    ({ tables }) =>
      tables.every(
        ({ setup, tray }) =>
          !tray || (setup && 'board' in setup && tray.doubts.every(({ die }) => die < setup.board.length)),
      ),
    'its photo of the dice is of another board',
  )
  .refine(
    ({ game, dictionaryId }) => gameOf(game).usesDictionary === (dictionaryId !== null),
    'its dictionary is wrong',
  )
  .refine(
    ({ tables }) =>
      tables.every(({ closedAt, setup, result }) => (closedAt === null ? !result : result && setup)),
    'only a closed round has verdicts, and it must have them',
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
} satisfies Fields<Omit<Columns['tournaments'], 'groupId'>>)

const player = z.object({
  id,
  name: text,
  playing: z.boolean(),
  minLength: value.minLength.nullable(),
  team: text.min(1).nullable().default(null),
})
const dictionary = z.object({ id, hash, label: text, imported: z.boolean(), count: z.int().min(0) })
const ruling = value.datedDecision.extend({ round: id, text, scope: z.enum(rulingScopes), note: prose })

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
    'it mixes Boggle and Foggle',
  )

/** A whole tournament, as tournament.json holds it. Its ids mean nothing outside it. */
export type TournamentRecord = z.infer<typeof recordSchema>
export type ArchivedRound = TournamentRecord['rounds'][number]

export const notAnArchive = (): InputError =>
  new InputError('This is not a tournament that Strikeout exported, or only a part of one arrived.')

export const damagedArchive = (detail: string): InputError =>
  new InputError(`This file is damaged (${detail}), so nothing was imported. Export the tournament again.`)

export function parseRecord(json: unknown, fail = damagedArchive): TournamentRecord {
  const head = z.object({ kind: z.literal(archiveKind), format: z.number() }).safeParse(json)
  if (!head.success) throw notAnArchive()
  if (head.data.format > archiveFormat) {
    throw new InputError('This tournament was exported by a newer Strikeout. Update Strikeout to import it.')
  }
  const { data, error } = recordSchema.safeParse(head.data.format === 1 ? fromFormat1(json) : json, {
    error: (issue) =>
      `“${issue.path?.findLast((step) => typeof step === 'string') ?? 'the file'}” ${shapeFault(issue)}`,
  })
  if (data) return data
  throw fail(error.issues[0]?.message.slice(0, 200) ?? '')
}

export const photosOf = ({ rounds }: Pick<TournamentRecord, 'rounds'>) =>
  rounds
    .flatMap(({ tables }) => tables)
    .flatMap(({ tray, sheets }) => [tray, ...sheets].flatMap((holder) => holder?.photo ?? []))
