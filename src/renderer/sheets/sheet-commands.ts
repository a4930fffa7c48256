import type { SheetQuery } from '../../main/ledger/rows.ts'
import type { Settlement } from '../../main/referee/sheets/entries.ts'
import { api, byId } from '../common/api.ts'
import { command } from '../common/command.ts'
import type { PhotoId } from '../play/next-move.ts'
import { usePlace } from '../play/place.ts'

export const assignSheet = (sheetId: number, playerId: number): Promise<unknown> =>
  command(() => api.sheets[':id'].player.$put({ ...byId(sheetId), json: { playerId } }))

export const assignSheets = (json: { sheetId: number; playerId: number }[]): Promise<unknown> =>
  command(() => api.sheets.players.$post({ json }))

export const removePhoto = ({ of, id }: PhotoId): Promise<unknown> =>
  command(() => api[of][':id'].$delete(byId(id)))

export const removeSheet = (id: number): Promise<unknown> => removePhoto({ of: 'sheets', id })

export const readAgain = ({ of, id }: PhotoId): Promise<unknown> =>
  command(() => api[of][':id'].read.$post(byId(id)))

export const keepSheet = (sheetId: number, { kind }: SheetQuery): Promise<unknown> =>
  command(() => api.sheets[':id'].keep.$post({ ...byId(sheetId), json: { kind } }))

export async function settle(json: Settlement[]): Promise<boolean> {
  const atTable = usePlace().atTable.value
  return Boolean(await command(() => api.tables[':id'].settle.$post({ ...atTable, json })))
}
