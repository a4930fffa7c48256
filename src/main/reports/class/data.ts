import type { Family } from '../../../shared/games/names.ts'
import type { CommonMistake, WeeksWords } from '../../../shared/progress/glance.ts'
import type { Progress, RoundName } from '../../../shared/progress/progress.ts'

export interface Pupil {
  id: number
  name: string
  progress: Progress
  mistakes: CommonMistake[]
}

/** What a class did at one game, in one round or over a span of days. */
export interface ClassRecord {
  group: string | null
  family: Family
  /** Oldest first. */
  rounds: RoundName[]
  provisional: boolean
  /** By name, and so in no order of merit. Some may have played no round. */
  pupils: Pupil[]
  mistakes: CommonMistake[]
  weeks: WeeksWords[]
}
