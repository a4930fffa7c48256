import { missedSolutions } from '../../../../shared/games/foggle/search/missed.ts'
import type { TargetReach } from '../../../../shared/games/foggle/search/reach.ts'
import type { TableSurvey } from '../../../../shared/games/foggle/search/survey.ts'
import type { FoggleTable } from '../../../../shared/games/foggle/variants/variant.ts'
import { runJob } from '../../../jobs/run.ts'
import { readySetup, resultOf, blankRound } from '../../core/judging.ts'
import type { Referee } from '../../core/referee.ts'
import { loadTable, playersAt, type TableRecord } from '../../core/table-record.ts'
import { problemOf } from '../../core/trouble.ts'

interface KeptSurvey {
  /** The set-up that it is for. */
  key: string
  survey: Promise<TableSurvey>
  stop: AbortController
}

/** More than the largest round has. */
const tablesKept = 64
const outdated = 'The table has been set up differently'
const keptBy = new WeakMap<Referee, Map<number, KeptSurvey>>()

function startKeeping(referee: Referee): Map<number, KeptSurvey> {
  const kept = new Map<number, KeptSurvey>()
  keptBy.set(referee, kept)
  referee.onClose.push(() => kept.forEach(({ stop }) => stop.abort()))
  return kept
}

function foggleTableOf(record: TableRecord): FoggleTable | undefined {
  const { setup } = record.table
  if (!setup || setup.game === 'boggle' || problemOf(() => readySetup(record))) return undefined
  const seats = playersAt(record).map(({ id, key, side, rows }) => ({ id, key, side, rows }))
  return { setup: { ...setup, firstToFinish: undefined }, rules: record.round.rules, seats }
}

/**
 * The search of a table as it is set up when the answer comes, or nothing until it is set up.
 * Windows ask after every change, so a search is kept, and one for an earlier set-up is stopped.
 */
async function surveyOf(referee: Referee, tableId: number): Promise<TableSurvey | undefined> {
  const kept = keptBy.get(referee) ?? startKeeping(referee)
  const current = () => foggleTableOf(loadTable(referee, tableId))
  const table = current()
  const key = JSON.stringify(table)
  let own = kept.get(tableId)
  if (own?.key !== key) {
    own?.stop.abort(outdated)
    kept.delete(tableId)
    if (!table) return undefined
    const stop = new AbortController()
    own = { key, stop, survey: runJob('surveyFoggleTable', table, { signal: stop.signal }) }
    kept.set(tableId, own)
    if (kept.size > tablesKept) kept.delete(kept.keys().next().value!)
  }
  try {
    const survey = await own?.survey
    if (JSON.stringify(current()) === key) return survey
  } catch (error) {
    if (kept.get(tableId) === own) kept.delete(tableId)
    if (own?.stop.signal.reason !== outdated) throw error
  }
  return surveyOf(referee, tableId)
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
  return missedSolutions({ ...round, setup }, resultOf(referee, record), { findings: survey.findings })
}
