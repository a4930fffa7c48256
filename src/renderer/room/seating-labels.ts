import type { SeatingMethod } from '../../shared/tournament/arrangement.ts'

export const seatingLabels: Record<SeatingMethod, string> = {
  mix: 'To meet new opponents',
  random: 'At random',
  standings: 'By the standings',
  keep: 'As in the round before',
  teams: 'Teammates together',
}
