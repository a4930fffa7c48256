import type { Renaming, RenamingOutcome } from '../../main/referee/players/identity.ts'
import { api, byId } from '../common/api.ts'
import { command } from '../common/command.ts'

/** A renaming that waits for a name, or with a `question` for its answer. */
export interface RenamingInHand {
  player: { id: number; name: string }
  answers: Renaming
  question?: Exclude<RenamingOutcome, { kind: 'done' }>
}

export const sendRenaming = (playerId: number, json: Renaming): Promise<RenamingOutcome | undefined> =>
  command(() => api.players[':id'].name.$post({ ...byId(playerId), json }))
