import type { Database } from 'better-sqlite3'
import { z } from 'zod'
import type { Reason } from '../../../shared/verdicts/reason.ts'

/** Only as much as the reasons need. */
const format1Result = z.looseObject({
  players: z.array(
    z.looseObject({
      id: z.number(),
      name: z.string(),
      entries: z.array(z.looseObject({ reason: z.string(), sharedWith: z.array(z.number()).optional() })),
    }),
  ),
})

interface Named {
  id: number
  name: string
}

/** Every sentence of format 1 that names players: what stands before and after the names, and whose they are. */
const sentences = [
  { before: /^Only /, whose: 'writer', after: /^ found it/ },
  { before: /^/, whose: 'writer', after: /^ already wrote it/ },
  { before: /^(No letters|Only \d+ letters?): /, whose: 'writer', after: /^ needs at least/ },
  {
    before: /^Also found by /,
    whose: 'finders',
    after: /^( and \d+ others)?(\. Allowed by the game master)?$/,
  },
  { before: /^/, whose: 'finders', after: /^ found it too/ },
] as const

/** Cuts a list of names out of a sentence, from `start` and for as far as it goes. */
function cutNames(text: string, start: number, candidates: Named[]): { pieces: string[]; players: number[] } {
  const pieces: string[] = []
  const players: number[] = []
  let rest = text
  for (const { id, name } of candidates) {
    // eslint-disable-next-line strikeout/no-sentences -- as format 1 stored it
    const leads = pieces.length === 0 ? [text.slice(0, start)] : [', ', ' and ']
    const lead = leads.find((each) => rest.startsWith(each + name))
    if (lead === undefined) break
    pieces.push(lead)
    players.push(id)
    rest = rest.slice(lead.length + name.length)
  }
  return { pieces: [...pieces, rest], players }
}

function storedReason(text: string, named: Record<'writer' | 'finders', Named[]>): Reason {
  for (const { before, whose, after } of sentences) {
    const start = before.exec(text)?.[0].length
    if (start === undefined) continue
    const { pieces, players } = cutNames(text, start, named[whose])
    if (players.length > 0 && after.test(pieces.at(-1)!))
      return { code: 'stored-around-names', pieces, players }
  }
  return { code: 'stored', text }
}

/**
 * A result of format 1, whose reasons were sentences. Each keeps its words, but the names in it become ids,
 * so that they follow a renaming. Anything else comes back as it is.
 */
export function withStoredReasons(json: unknown): unknown {
  const result = format1Result.safeParse(json).data
  if (!result) return json
  const byId = new Map(result.players.map((player) => [player.id, player]))
  const players = result.players.map((player) => ({
    ...player,
    entries: player.entries.map((entry) => {
      const finders = entry.sharedWith?.flatMap((id) => byId.get(id) ?? []) ?? []
      return { ...entry, reason: storedReason(entry.reason, { writer: [player], finders }) }
    }),
  }))
  return { ...result, players }
}

/** A row at a time, since a long history holds more verdicts than should be in memory at once. */
export function storeReasonsAsData(database: Database): void {
  function rewrite(table: string, column: string, convert: (stored: unknown) => unknown): void {
    const hasReasons = `instr(${column}, '"reason"') AND json_valid(${column})`
    const read = database.prepare<[unknown], string>(`SELECT ${column} FROM ${table} WHERE id = ?`).pluck()
    const update = database.prepare(`UPDATE ${table} SET ${column} = ? WHERE id = ?`)
    for (const id of database.prepare(`SELECT id FROM ${table} WHERE ${hasReasons}`).pluck().all())
      update.run(JSON.stringify(convert(JSON.parse(read.get(id)!))), id)
  }
  rewrite('tables', 'result', withStoredReasons)
  rewrite('steps', 'changes', (changes) =>
    (changes as { columns: { result?: unknown } | null }[]).map((change) =>
      change.columns?.result
        ? { ...change, columns: { ...change.columns, result: withStoredReasons(change.columns.result) } }
        : change,
    ),
  )
}
