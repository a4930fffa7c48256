import type { Exploration } from '../../shared/games/exploration.ts'
import { gameOf } from '../../shared/games/registry.ts'
import { openDictionary } from '../dictionary/dictionary.ts'
import type { PlayedDice } from './missed.ts'

export function exploreDice({ round, result, dictionaryFile }: PlayedDice): Exploration {
  const dictionary = dictionaryFile === undefined ? undefined : openDictionary(dictionaryFile)
  return gameOf(round.setup).explore(round, result, dictionary)
}
