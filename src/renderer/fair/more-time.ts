import type { SeatRecord } from '../../main/ledger/queries/play.ts'
import type { Player } from '../common/players.ts'

export interface TimedSeat {
  playerId: number
  extraSeconds?: number
}

export const timedSeatsOf = (seats: readonly SeatRecord[]): TimedSeat[] =>
  seats
    .filter(({ playing }) => playing)
    .map(({ playerId, options }) => ({ playerId, extraSeconds: options.extraSeconds }))

export const mostExtraIn = (seats: readonly TimedSeat[]): number =>
  Math.max(0, ...seats.map(({ extraSeconds = 0 }) => extraSeconds))

/** Those who have more time, by how much, least first. */
export const namesByExtra = (seats: readonly TimedSeat[], players: readonly Player[]): [number, string[]][] =>
  [...Map.groupBy(seats, ({ extraSeconds = 0 }) => extraSeconds)]
    .filter(([seconds]) => seconds > 0)
    .sort(([a], [b]) => a - b)
    .map(([seconds, own]) => [
      seconds,
      players.filter(({ id }) => own.some(({ playerId }) => playerId === id)).map(({ name }) => name),
    ])
