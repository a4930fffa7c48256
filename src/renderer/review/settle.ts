import type { Settlement } from '../../main/referee/sheets/entries.ts'
import { api } from '../common/api.ts'
import { command } from '../common/command.ts'
import { usePlay } from '../play/play.ts'

export async function settle(json: Settlement[]): Promise<boolean> {
  const { inRound } = usePlay()
  return Boolean(await command(() => api.rounds[':id'].settle.$post({ ...inRound, json })))
}
