import { missedSolutions } from '../../../../shared/games/foggle/search/missed.ts'
import type { TargetReach } from '../../../../shared/games/foggle/search/reach.ts'
import type { TableSurvey } from '../../../../shared/games/foggle/search/survey.ts'
import type { FoggleTable } from '../../../../shared/games/foggle/variants/variant.ts'
import { runJob } from '../../../jobs/run.ts'
import { readySetup, resultOnDice, blankRound } from '../../core/judging.ts'
import { kept } from '../../core/kept.ts'
import type { Referee } from '../../core/referee.ts'
import { loadTable, playersAt, type TableRecord } from '../../core/table-record.ts'
import { problemOf } from '../../core/trouble.ts'

function foggleTableOf(record: TableRecord): FoggleTable | undefined {
  const { setup } = record.table
  if (!setup || setup.game === 'boggle' || problemOf(() => readySetup(record))) return undefined
  const seats = playersAt(record).map(({ id, key, side, rows }) => ({ id, key, side, rows }))
  return { setup: { ...setup, firstToFinish: undefined }, rules: record.round.rules, seats }
}

/** Windows ask after every change, so a search is kept, and one for an earlier set-up is stopped. */
const searchAt = kept(
  (referee, tableId) => JSON.stringify(foggleTableOf(loadTable(referee, tableId)) ?? null),
  (referee, tableId) => {
    const table = foggleTableOf(loadTable(referee, tableId))
    const stop = new AbortController()
    return { stop, survey: table && runJob('surveyFoggleTable', table, { signal: stop.signal }) }
  },
  { dispose: ({ stop }) => stop.abort() },
)

/** The search of a table as it is set up when the answer comes, or nothing until it is set up. */
async function surveyOf(referee: Referee, tableId: number): Promise<TableSurvey | undefined> {
  const search = searchAt(referee, tableId)
  const [outcome] = await Promise.allSettled([search.survey])
  if (searchAt(referee, tableId) !== search) return surveyOf(referee, tableId)
  if (outcome.status === 'rejected') throw outcome.reason
  return outcome.value
}

export interface TargetView extends Pick<TargetReach, 'target' | 'status' | 'row'> {
  playerId?: number
  /** Only for a referee who does not play. */
  solutions?: Pick<TargetReach, 'count' | 'complete'>
}

/** Whether each target can be made. Null until the round is set up. */
export async function reachOf(referee: Referee, tableId: number): Promise<TargetView[] | null> {
  const survey = await surveyOf(referee, tableId)
  if (!survey) return null
  const record = loadTable(referee, tableId)
  const seats = playersAt(record)
  return survey.reach.targets.map(({ target, status, row, seat, count, complete }) => ({
    ...{ target, status, row },
    playerId: seat === undefined ? undefined : seats[seat]?.id,
    solutions: record.tournament.referee === null ? undefined : { count, complete },
  }))
}

export type MissedView = ReturnType<typeof missedSolutions>

export async function missedOf(referee: Referee, tableId: number): Promise<MissedView | null> {
  const survey = await surveyOf(referee, tableId)
  if (!survey) return null
  const record = loadTable(referee, tableId)
  const { setup, ...round } = blankRound(referee, record)
  if (setup.game === 'boggle') return null
  return missedSolutions({ ...round, setup }, resultOnDice(referee, record), { findings: survey.findings })
}
