import { api, byId } from '../common/api.ts'
import { command } from '../common/command.ts'
import { openRound } from './resume.ts'

export async function playAgain(tournamentId: number): Promise<void> {
  const started = await command(() => api.tournaments[':id'].again.$post(byId(tournamentId)))
  if (started) await openRound(started.tournamentId, started)
}

/** The sample's players are nobody's family. */
export const canPlayAgain = ({ uuid }: { uuid: string }): boolean => !uuid.startsWith('sample-')
