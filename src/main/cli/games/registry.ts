import { familyOf, type Family, type GameName } from '../../../shared/games/names.ts'

/** Each takes the options of `solve` that its game knows, and is loaded only when it runs. */
const solvers: Record<Family, () => Promise<(options: never) => void | Promise<void>>> = {
  boggle: async () => (await import('./boggle.ts')).solveWords,
  foggle: async () => (await import('./foggle.ts')).solveSums,
}

export async function solve(options: { game: GameName }): Promise<void> {
  const solver = await solvers[familyOf(options.game)]()
  await solver(options as never)
}
