import type { GameName } from '../names.ts'

export const foggleDefaults = ({ game }: { game: GameName }): { dice?: '4' } =>
  game === 'lure' ? { dice: '4' } : {}
