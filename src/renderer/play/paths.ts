export const steps = ['board', 'sheets', 'review', 'strikeout'] as const
export type Step = (typeof steps)[number]

/** The screens of a round with several tables. */
export type RoomStep = 'room' | 'seating'

export const racePath = (tournamentId: number): string => `/tournament/${tournamentId}`

export const stepPath = (tournamentId: number, tableId: number, step: Step): string =>
  `${racePath(tournamentId)}/table/${tableId}/${step}`

export const roomPath = (tournamentId: number, roundId: number, step: RoomStep = 'room'): string =>
  `${racePath(tournamentId)}/round/${roundId}/${step}`
