import { randomUUID } from 'node:crypto'
import { loadTable } from '../../src/main/referee/core/table-record.ts'
import { handInShot } from '../../src/main/referee/phones/shots.ts'

/** A photo from a player's phone or, without `playerId`, the game master's. Gives the shot's id. */
export async function sendShot(referee, tableId, bytes, { playerId = undefined, replaces = undefined } = {}) {
  const { round } = loadTable(referee, tableId)
  const handset = {
    ...{ tournamentId: round.tournamentId, phone: `phone of ${playerId}`, reservedIds: [] },
    ...{ isCamera: playerId === undefined, playerId: playerId ?? null },
  }
  const id = randomUUID()
  await handInShot(referee, handset, { id, round: round.number, playerId, replaces }, bytes)
  return id
}
