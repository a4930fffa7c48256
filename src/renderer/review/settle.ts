import type { Settlement } from '../../main/referee/sheets/entries.ts'
import { api } from '../common/api.ts'
import { command } from '../common/command.ts'
import { usePlay } from '../play/play.ts'

export async function settle(json: Settlement[]): Promise<boolean> {
  const { atTable } = usePlay()
  return Boolean(await command(() => api.tables[':id'].settle.$post({ ...atTable, json })))
}
