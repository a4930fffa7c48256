import { computed, type ComputedRef } from 'vue'
import { familyOf, type Family, type GameName } from '../../shared/games/names.ts'
import { useTournament } from '../play/tournament.ts'
import { boggleScreens } from './boggle/screens.ts'
import { foggleScreens } from './foggle/screens.ts'
import type { GameScreens } from './game-screens.ts'

const registry: Record<Family, GameScreens> = { boggle: boggleScreens, foggle: foggleScreens }

export const screensOf = (game: Family | GameName): GameScreens => registry[familyOf(game)]

/** Those of the tournament in the address. */
export function useScreens(): ComputedRef<GameScreens> {
  const { game } = useTournament()
  return computed(() => screensOf(game.value.family))
}
