import { z } from 'zod'
import { coded, idFact, type Wording } from '../../verdicts/facts.ts'

export const foggleReasonSchema = z.discriminatedUnion('code', [coded('same-mistake', { entry: idFact })])
export type FoggleReason = z.infer<typeof foggleReasonSchema>

export const foggleWording: Wording<FoggleReason> = {
  'same-mistake': ({ entry }, names) =>
    `The same mistake as ${names.entry(entry)}, so it is not counted again`,
}
