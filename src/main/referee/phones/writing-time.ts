import { millisecondsLeft } from '../../../shared/tournament/timer.ts'
import { playersAt, type TableRecord } from '../core/table-record.ts'
import { hearsPlayers, type LatestRound } from './latest-round.ts'

/** What a phone needs to show the time. The timer's end is by the laptop's clock. */
export interface Clock {
  timer: TableRecord['round']['timer']
  rules: { seconds: number }
  extraSeconds: number
}

export const clockAt = ({ round: { timer, rules } }: TableRecord, extraSeconds = 0): Clock => ({
  ...{ timer, extraSeconds },
  rules: { seconds: rules.seconds },
})

export const timeLeftOn = ({ timer, rules, extraSeconds }: Clock, now = Date.now()): number =>
  millisecondsLeft(timer, rules.seconds, now, extraSeconds)

export const mostExtraTime = (latest: LatestRound): number =>
  Math.max(
    0,
    ...latest.tables
      .filter((record) => hearsPlayers(latest, record))
      .flatMap(playersAt)
      .map(({ extraSeconds }) => extraSeconds ?? 0),
  )

/** Until the last player must put their pencil down. */
export const longestTimeLeft = (latest: LatestRound): number =>
  latest.tables.some((record) => hearsPlayers(latest, record))
    ? timeLeftOn(clockAt(latest.tables[0], mostExtraTime(latest)))
    : 0
