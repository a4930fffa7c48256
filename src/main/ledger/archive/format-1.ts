import { z } from 'zod'
import { withStoredReasons } from '../formats/format-1-reasons.ts'

/** Only as much as must move. The current format's schema checks the rest. */
const format1 = z.looseObject({
  rounds: z.array(z.looseObject({ tables: z.tuple([z.looseObject({})]) })),
})

/** An exported tournament of format 1 in format 2's shape. What does not fit is left for the schema to refuse. */
export function fromFormat1(json: unknown): unknown {
  const record = format1.safeParse(json).data
  if (!record) return json
  return {
    ...record,
    format: 2,
    rounds: record.rounds.map(({ closedAt, provisional, tables: [table], ...round }) => ({
      ...round,
      tables: [
        {
          ...table,
          result: withStoredReasons(table.result),
          closedAt,
          provisional,
          reveal: closedAt === null ? 'waiting' : 'over',
        },
      ],
    })),
  }
}
