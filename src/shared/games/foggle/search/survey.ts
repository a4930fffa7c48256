import type { FoggleTable } from '../variants/variant.ts'
import { reachIn, type Reach } from './reach.ts'
import { findForTable, type SeatFindings } from './table.ts'

/** How long a search may take while people wait for it. */
export const shortSearchMilliseconds = 400

/** Dice from anywhere can have a hundred thousand solutions, and only the simplest are ever shown. */
const solutionsKept = 4000

/** One search of a table, as plain data: all that the window asks of the solver. */
export interface TableSurvey {
  reach: Reach
  findings: SeatFindings[]
}

export function surveyTable(table: FoggleTable): TableSurvey {
  const all = findForTable(table, Date.now() + shortSearchMilliseconds)
  const findings = all.map((each) => {
    const byValue = [...Map.groupBy(each.found, ({ value }) => value).values()]
    const most = Math.ceil(solutionsKept / (all.length * byValue.length))
    const found = byValue.flatMap((same) => same.slice(0, most))
    return { ...each, found, complete: each.complete && found.length === each.found.length }
  })
  return { reach: reachIn(table, all), findings }
}
