import { z } from 'zod'
import { verbatim } from '../../../shared/messages/message.ts'

const sentence = z.string().nullish()
const sheet = z.looseObject({
  label: z.string(),
  status: z.string(),
  message: sentence,
  framing: sentence,
  arrival: z.unknown().optional(),
  photo: z.looseObject({ hash: z.unknown() }).nullable(),
})
const table = z.looseObject({
  setup: z.looseObject({}).nullable(),
  houseWords: z.array(z.looseObject({})).nullable(),
  sheets: z.array(sheet),
})

/** Only as much as must move. The current format's schema checks the rest. */
const format2 = z.looseObject({
  tournament: z.looseObject({ arrangement: z.looseObject({ sharedBoard: z.unknown() }).optional() }),
  rounds: z.array(z.looseObject({ tables: z.array(table) })),
  rulings: z.array(z.looseObject({})),
})
type Table = z.infer<typeof table>

const listOf = (text: string | null | undefined) => (text ? [verbatim(text)] : [])

function parted({ sheets, ...rest }: Table) {
  const all = sheets.map(({ label, message, framing, ...each }) => ({
    ...each,
    title: verbatim(label),
    problem: each.status === 'read' ? null : (listOf(message)[0] ?? null),
    warnings: each.status === 'read' ? listOf(message) : [],
    cutWarnings: listOf(framing),
  }))
  return {
    ...rest,
    sheets: all.filter(({ arrival }) => !arrival),
    uploads: all.filter(({ arrival }) => arrival).map((each) => ({ ...each, hash: each.photo?.hash })),
  }
}

/** The tournament's setting may have been switched since, so the dice themselves say which rounds shared a board. */
function sharesBoard(tables: Table[], isSet: boolean): boolean {
  const dice = tables.flatMap(({ setup }) =>
    setup ? JSON.stringify({ ...setup, firstToFinish: undefined }) : [],
  )
  return new Set(dice).size <= 1 && (isSet || (tables.length > 1 && dice.length === tables.length))
}

/** An exported tournament of format 2 in format 3's shape. What does not fit is left for the schema to refuse. */
export function fromFormat2(json: unknown): unknown {
  const record = format2.safeParse(json).data
  if (!record) return json
  const { tournament, rounds, rulings } = record
  // The last round's house words, and those that were made in it.
  const lastAt = rounds.findLastIndex(({ tables }) => tables.some(({ houseWords }) => houseWords))
  const houseWords = [
    ...(rounds[lastAt]?.tables.find((each) => each.houseWords)?.houseWords ?? []),
    ...rulings.filter(({ scope, round }) => scope === 'house' && Number(round) > lastAt),
  ]
  return {
    ...record,
    format: 3,
    tournament: { ...tournament, houseWords },
    rounds: rounds.map((round) => ({
      ...round,
      sharedBoard: sharesBoard(round.tables, tournament.arrangement?.sharedBoard === true),
      tables: round.tables.map(parted),
    })),
  }
}
