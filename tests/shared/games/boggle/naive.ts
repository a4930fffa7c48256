/** The rule, as plainly as it can be put: try every chain. */
export function naiveSpells(board, word, path = []) {
  if (word === '') return path.length > 0
  return board.some(
    (face, die) =>
      face !== '#' &&
      word.startsWith(face) &&
      !path.includes(die) &&
      (path.length === 0 || touches(board, path.at(-1), die)) &&
      naiveSpells(board, word.slice(face.length), [...path, die]),
  )
}

export function touches(board, a, b) {
  const size = Math.sqrt(board.length)
  return Math.abs((a % size) - (b % size)) <= 1 && Math.abs(Math.floor(a / size) - Math.floor(b / size)) <= 1
}

export const isChain = (board, path, word) =>
  path.map((die) => board[die]).join('') === word &&
  new Set(path).size === path.length &&
  path.every((die, at) => at === 0 || touches(board, path[at - 1], die))

/** A small repeatable generator. */
export function seeded(seed) {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32
}
