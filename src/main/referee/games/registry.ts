import { familyOf, type Family, type GameName } from '../../../shared/games/names.ts'
import { boggleReferee } from './boggle/referee-game.ts'
import { foggleReferee } from './foggle/referee-game.ts'
import type { RefereeGame } from './referee-game.ts'

const registry: Record<Family, RefereeGame> = { boggle: boggleReferee, foggle: foggleReferee }

export const refereeGameOf = (game: Family | GameName): RefereeGame => registry[familyOf(game)]
