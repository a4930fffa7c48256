import { teamFindsAsRead } from '../../../shared/doubts/teams-elsewhere.ts'
import { sameDice } from '../../../shared/games/same-dice.ts'
import type { TeamFinds } from '../../../shared/round.ts'
import { tablesWithTeams } from '../../ledger/queries/play.ts'
import { dictionaryOf, roundAsWritten } from './judging.ts'
import { kept } from './kept.ts'
import type { Referee } from './referee.ts'
import { loadTable, playersAt, type TableRecord } from './table-record.ts'
import { problemOf } from './trouble.ts'

const findsAt = kept(
  ({ store }, tableId) => store.versions.ofFacts(tableId),
  (referee, tableId): TeamFinds[] => {
    const record = loadTable(referee, tableId)
    let finds: TeamFinds[] = []
    problemOf(() => (finds = teamFindsAsRead(roundAsWritten(referee, record), dictionaryOf(referee, record))))
    return finds
  },
)

/** Only a photo can hold a doubtful reading, so other tables need none. */
function findsElsewhere(referee: Referee, record: TableRecord, room: TableRecord[]): TeamFinds[] {
  const { id, setup } = record.table
  if (!setup || !record.sheets.some(({ photo }) => photo)) return []
  const teams = new Set(playersAt(record).map(({ team }) => team))
  return room
    .filter(({ table }) => table.id !== id && table.setup && sameDice(table.setup, setup))
    .filter((other) => playersAt(other).some(({ team }) => team && teams.has(team)))
    .flatMap(({ table }) => findsAt(referee, table.id))
    .filter(({ name, finds }) => teams.has(name) && finds.length > 0)
}

/** Tells each table of a round what its teams have on its dice elsewhere, and gives those where that has changed. */
export function followTeams(referee: Referee, roundId: number): TableRecord[] {
  const room = tablesWithTeams(referee.store, roundId).map((id) => loadTable(referee, id))
  const changed = room
    .map((record) => ({ record, finds: findsElsewhere(referee, record, room) }))
    .filter(
      ({ record, finds }) => JSON.stringify(finds) !== JSON.stringify(record.table.teamsElsewhere ?? []),
    )
  for (const { record, finds } of changed)
    referee.store.update('tables', record.table.id, { teamsElsewhere: finds.length > 0 ? finds : null })
  return changed.map(({ record }) => record)
}
