import type { Side } from '../../names.ts'
import { InputError } from '../../../input-error.ts'
import type { Grid } from '../../../round.ts'
import { plainWidth } from '../syntax/plain-width.ts'
import { message } from '../../../messages/message.ts'

export const gridSize = 4
export const diceInGrid = gridSize * gridSize

/** Cells are counted by rows from 0. The corners run clockwise from the top left. */
export const cornerCells = [0, 3, 15, 12] as const
export const middleCells = [5, 6, 9, 10] as const
export const sideCells: Record<Side, readonly number[]> = {
  top: [0, 1, 2, 3],
  right: [3, 7, 11, 15],
  bottom: [12, 13, 14, 15],
  left: [0, 4, 8, 12],
}
export const spiralCells = [0, 1, 2, 3, 7, 11, 15, 14, 13, 12, 8, 4, 5, 6, 10, 9] as const

export const digitsAt = (grid: Grid, cells: readonly number[]): number[] => cells.map((cell) => grid[cell]!)

export const isDigits = (digits: readonly number[], count: number): boolean =>
  digits.length === count && digits.every((digit) => Number.isInteger(digit) && digit >= 0 && digit <= 9)

/** Sixteen digits by rows, with any of the usual separators or none. */
export function parseGrid(text: string): Grid {
  const faces = plainWidth(text).replace(/[\s\p{Cf}/|,;]/gu, '')
  const stray = /\D/u.exec(faces)
  if (stray) throw new InputError(message('foggle.strayCharacter', { character: stray[0] }))
  if (faces.length !== diceInGrid) {
    throw new InputError(message('foggle.wrongCount', { dice: faces.length }))
  }
  return [...faces].map(Number)
}

/** The rulebook's grid, which every example is played on. */
export const exampleGrid = parseGrid('8534/3125/6498/2607')

export const makeGridText = (grid: Grid): string => grid.join('').replace(/(\d{4})(?=\d)/g, '$1/')

const rollDie = (random: () => number): number => Math.floor(random() * 10)

export const rollGrid = (random: () => number): Grid =>
  Array.from({ length: diceInGrid }, () => rollDie(random))

export function rollKey(digits: number, random: () => number): number {
  // Rolling a leading 0 again comes to the same as an even choice of 1 to 9.
  let key = 1 + Math.floor(random() * 9)
  for (let place = 1; place < digits; place++) key = key * 10 + rollDie(random)
  return key
}
