import type { Setup } from '../round.ts'

const facesOf = (setup: Setup): string => ('board' in setup ? setup.board : setup.grid).join()

/** Tables of one round with the same dice play one board, whether or not it was entered once for all. */
export const sameDice = (a: Setup, b: Setup): boolean => a.game === b.game && facesOf(a) === facesOf(b)
