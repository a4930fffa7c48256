import { api } from '../common/api.ts'
import { command } from '../common/command.ts'
import { usePlace } from './place.ts'

export const cancelRound = (): unknown => command(() => api.rounds[':id'].$delete(usePlace().inRound.value))

export const seatFinalAgain = (): unknown =>
  command(() =>
    api.rounds[':id'].seating.$post({ ...usePlace().inRound.value, json: { method: 'standings' } }),
  )
