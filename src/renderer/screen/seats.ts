import type { ScreenRound } from '../../main/referee/screen/screen-view.ts'
import type { Player } from '../common/players.ts'

export type Seat = ScreenRound['seats'][number] & { player: Player }

export const seatsOf = (round: ScreenRound, players: Player[]): Seat[] =>
  round.seats.flatMap((seat) => {
    const player = players.find(({ id }) => id === seat.playerId)
    return player ? { ...seat, player } : []
  })
