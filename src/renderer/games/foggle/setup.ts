import { computed } from 'vue'
import type { ComputedRef } from 'vue'
import type { SeatChange, TargetChange } from '../../../main/referee/games/foggle/setup.ts'
import type { FoggleSetup } from '../../../shared/round.ts'
import { api } from '../../common/api.ts'
import { mayReplace } from '../../board/may-replace.ts'
import { command } from '../../common/command.ts'
import { usePlace } from '../../play/place.ts'
import { useRound } from '../../play/round.ts'
import { useTable } from '../../play/table.ts'

const routes = api.foggle[':id']

/** The round's setup, with an empty grid until the dice are in. */
export function useFoggleSetup(): ComputedRef<FoggleSetup> {
  const { round } = useRound()
  const { table } = useTable()
  return computed(() => {
    const setup = table.value?.setup
    const game = round.value?.game ?? 'key-number'
    return setup && setup.game !== 'boggle'
      ? setup
      : { game: game === 'boggle' ? 'key-number' : game, grid: [] }
  })
}

export const setGrid = (text: string | null): Promise<unknown> =>
  command(() => routes.grid.$put({ ...usePlace().atTable.value, json: { text } }))

export function setTargets(
  json: Omit<TargetChange, 'corner'> & { corner?: 0 | 3 | 12 | 15 },
): Promise<unknown> {
  // The command may wait its turn until the screen has moved on.
  const { param } = usePlace().atTable.value
  return command(() => routes.targets.$patch({ param, json }))
}

export async function rollGrid(): Promise<unknown> {
  const hasGrid = useFoggleSetup().value.grid.length > 0
  return (!hasGrid || (await mayReplace('grid'))) && setGrid(null)
}

export async function rollKeys(digits: number): Promise<unknown> {
  const { atTable } = usePlace()
  const { seats } = useTable()
  const { key, start } = useFoggleSetup().value
  const keys = [key, start, ...seats.value.map((seat) => seat.key)].filter((each) => each !== undefined)
  if (keys.length > 0 && !(await mayReplace(keys.length > 1 ? 'keys' : 'key'))) return false
  return command(() => routes.roll.$post({ ...atTable.value, json: { digits } }))
}

export function setSeat(playerId: number, json: SeatChange): Promise<unknown> {
  const param = { ...usePlace().atTable.value.param, playerId: String(playerId) }
  return command(() => routes.seats[':playerId'].$patch({ param, json }))
}
