import type { Board } from '../../round.ts'
import { message, type Message } from '../../messages/message.ts'

export const blockedFace = '#'

/** A face as it is printed: `A`, `Qu`. */
export const showFace = (face: string): string => face.charAt(0).toUpperCase() + face.slice(1)

export const sizeOf = (board: Board): number => Math.round(Math.sqrt(board.length))

/** Counted from 1. */
export function placeOf(board: Board, die: number): { row: number; column: number } {
  const size = sizeOf(board)
  return { row: Math.floor(die / size) + 1, column: (die % size) + 1 }
}

export const showPlace = (board: Board, die: number): Message => message('boggle.place', placeOf(board, die))

function findNeighbours(size: number): number[][] {
  const dice = Array.from({ length: size ** 2 }, (_, die) => die)
  const apart = (a: number, b: number): number =>
    Math.max(Math.abs((a % size) - (b % size)), Math.abs(Math.floor(a / size) - Math.floor(b / size)))
  return dice.map((die) => dice.filter((other) => apart(die, other) === 1))
}

const largestSize = 6
const neighboursBySize = Array.from({ length: largestSize + 1 }, (_, size) => findNeighbours(size))

/** For each die, the dice that touch it. */
export const neighboursOf = (board: Board): readonly (readonly number[])[] => neighboursBySize[sizeOf(board)]!
