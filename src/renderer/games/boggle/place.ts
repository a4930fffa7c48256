import { sizeOf } from '../../../shared/games/boggle/dice.ts'

/** Where a die lies, counted from 1 as people do. */
export function placeOf(board: readonly string[], die: number): { row: number; column: number } {
  const size = sizeOf(board)
  return { row: Math.floor(die / size) + 1, column: (die % size) + 1 }
}
