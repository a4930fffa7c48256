import type { TimerAction } from '../../shared/tournament/timer.ts'
import { api } from '../common/api.ts'
import { command } from '../common/command.ts'
import { usePlace } from '../play/place.ts'

export const runTimer = (action: TimerAction): unknown =>
  command(() => api.rounds[':id'].timer.$post({ ...usePlace().inRound.value, json: { action } }))
