import { InputError } from '../../../shared/input-error.ts'
import { message, type Message } from '../../../shared/messages/message.ts'

/** The first and the last day, such as 2026-09-01, by this computer's clock. */
export interface Days {
  from?: string
  to?: string
}

/** `endsAt` is the first moment after them. */
export function timesOf({ from, to }: Days): { startsAt: number; endsAt: number } {
  if (from && to && from > to) throw new InputError(message('referee.leagueEndsBeforeStart'))
  return {
    startsAt: from ? new Date(`${from}T00:00`).getTime() : 0,
    endsAt: to ? new Date(`${to}T24:00`).getTime() : Number.MAX_SAFE_INTEGER,
  }
}

/** For a file's name. */
export const nameDays = ({ from, to }: Days): (Message | false)[] => [
  !!from && message('referee.fileFrom', { from }),
  !!to && message('referee.fileTo', { to }),
]
