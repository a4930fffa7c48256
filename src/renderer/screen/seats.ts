import type { ScreenRound } from '../../main/referee/screen/screen-view.ts'
import type { Player } from '../common/players.ts'

export type Seat = ScreenRound['seats'][number] & { player: Player }

export const seatsOf = (round: ScreenRound, players: Player[]): Seat[] =>
  round.seats.flatMap((seat) => {
    const player = players.find(({ id }) => id === seat.playerId)
    return player ? { ...seat, player } : []
  })

/** How wide a line of a `PlayerGrid` must be for nearly all these names to be whole, with `more` ems after them. */
export function emsFor(players: Player[], more: number): number {
  const lengths = players.map(({ name }) => name.length).sort((a, b) => a - b)
  const letters = Math.min(24, lengths[Math.floor(lengths.length * 0.9)] ?? 0)
  return Math.max(7.7, 2.4 + 0.37 * letters + more)
}

/** How many letters a line must hold for every team's name to be whole: on one line if short, and else on two. */
export const lettersForTeams = (names: readonly string[]): number =>
  Math.max(0, ...names.map(({ length }) => Math.min(length, Math.max(12, Math.ceil(length * 0.6)))))
