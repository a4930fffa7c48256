import { familyOf, type Family, type GameName } from '../../../shared/games/names.ts'

type Command = (options: never) => void | Promise<void>

/** Each takes the options that its game knows, and is loaded only when it runs. */
const byGame =
  (commands: Record<Family, () => Promise<Command>>) =>
  async (options: { game: GameName }): Promise<void> =>
    (await commands[familyOf(options.game)]())(options as never)

export const solve = byGame({
  boggle: async () => (await import('./boggle.ts')).solveWords,
  foggle: async () => (await import('./foggle.ts')).solveSums,
})

export const prepare = byGame({
  boggle: async () => (await import('./boggle/prepare.ts')).prepareBoard,
  foggle: async () => (await import('./foggle/prepare.ts')).prepareGrid,
})
