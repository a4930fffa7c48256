// The one rule of the history: a step rests on an earlier one when either wrote what the other wrote or relied on.
// Steps that rest on each other in neither way can be taken back in any order.
import type { Footprint } from '../../ledger/rows.ts'
import type { Store } from '../../ledger/store.ts'
import { changes, type Touch } from '../../ledger/touch.ts'

type Keys = (string | false | null | undefined)[]

/** A row itself, as opposed to one of its columns. */
export const rowKey = (table: string, id: unknown): string => `${table}:${id}`

/** Stands for the tournament of a step that has none. */
const noTournament = rowKey('tournaments', 0)

const folded = (name: unknown): string => String(name).toLowerCase()

/** Each writes the columns that it changed, and relies on the rows that its own belong to or name. */
function plainKeys({ table, id, row, home, only }: Touch): { reads: Keys; writes: Keys } {
  const self = rowKey(table, id)
  const named = [row.playerId, row.masterId].map((playerId) => !!playerId && rowKey('players', playerId))
  return {
    reads: [
      self,
      ...Object.entries(home).map(([owner, ownerId]) => rowKey(owner, ownerId)),
      ...named,
      !!row.groupId && rowKey('groups', row.groupId),
    ],
    // An entry's columns are one answer.
    writes: only && table !== 'entries' ? only.map((column) => `${self}.${column}`) : [self],
  }
}

/** What several rows decide together. */
function sharedKeys(touch: Touch, store: Store): { reads?: Keys; writes?: Keys } {
  const { table, id, row, home, only } = touch
  const cameOrWent = !only
  /** Who plays, where, and by which rules. A new round is made from them. */
  const terms = `terms:${home.tournaments}`
  /** A round's game and tables. */
  const room = `room:${home.rounds}`
  const seat = `seat:${home.rounds}:${row.playerId}`
  const houseRulings = `houseRulings:${home.tournaments}`
  /** Every earlier step names the tournament's players by their ids. */
  const everything = rowKey('tournaments', home.tournaments)
  const photo = (fingerprint: unknown) => !!fingerprint && `photo:${home.tournaments}:${fingerprint}`

  switch (table) {
    case 'groups':
      return { writes: [`groupName:${folded(row.name)}`] }
    case 'players':
      return {
        writes: [
          (cameOrWent || changes(touch, 'name', 'groupId')) && `name:${row.groupId}:${folded(row.name)}`,
        ],
      }
    case 'tournaments':
      return {
        writes: [
          changes(touch, 'goal', 'arrangement', 'options', 'edition', 'dictionaryId') && terms,
          changes(touch, 'groupId') && everything,
        ],
      }
    case 'entrants':
      return { writes: [terms, changes(touch, 'playerId') && everything] }
    case 'rounds':
      return { writes: [terms, room] }
    case 'tables':
      if (cameOrWent) return { writes: [terms, room] }
      if (!changes(touch, 'closedAt')) return { reads: [changes(touch, 'setup') && room] }
      return { reads: [terms, houseRulings, `${rowKey(table, id)}.setup`, `keys:${id}`] }
    case 'seats':
      return {
        writes: cameOrWent || changes(touch, 'tableId', 'playing') ? [terms, seat] : [`keys:${home.tables}`],
      }
    case 'uploads':
      return { reads: [!!row.playerId && seat] }
    case 'sheets':
      return {
        reads: [!!row.playerId && seat],
        writes: [changes(touch, 'removed') && photo(store.find('pages', { id })?.fingerprint)],
      }
    case 'pages':
      return { writes: [cameOrWent && photo(row.fingerprint)] }
    case 'rulings':
      return { writes: [`ruling:${home.tournaments}:${row.subject}`, row.scope === 'house' && houseRulings] }
    case 'houseWords':
      return { writes: [`houseWord:${row.subject}`] }
    default:
      return {}
  }
}

export function footprintOf(store: Store, touches: readonly Touch[], tournamentIds: number[]): Footprint {
  const keys = touches.flatMap((touch) => [plainKeys(touch), sharedKeys(touch, store)])
  const given = (all: Keys): Set<string> => new Set(all.filter((key) => typeof key === 'string'))
  const writes = given(keys.flatMap((each) => each.writes ?? []))
  const reads = given([
    ...keys.flatMap((each) => each.reads ?? []),
    ...(tournamentIds.length > 0 ? tournamentIds.map((id) => rowKey('tournaments', id)) : [noTournament]),
  ])
  return { reads: [...reads.difference(writes)], writes: [...writes] }
}

/** Of some steps in order, those that are tied to the first footprint, directly or through each other. */
export function tiedTo<Step extends { footprint: Footprint }>(
  first: Footprint,
  steps: readonly Step[],
): Step[] {
  const [read, written] = [new Set(first.reads), new Set(first.writes)]
  return steps.filter(({ footprint: { reads, writes } }) => {
    const isTied =
      writes.some((key) => written.has(key) || read.has(key)) || reads.some((key) => written.has(key))
    if (!isTied) return false
    for (const key of reads) read.add(key)
    for (const key of writes) written.add(key)
    return true
  })
}
