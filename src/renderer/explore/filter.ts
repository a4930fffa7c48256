import type { AnswerView, ExploreView } from '../../main/referee/explore/explore.ts'

export interface Filter {
  /** Whose misses to show: a player's id, or everyone's. */
  missedBy?: number | 'everyone'
  die?: number
}

export const pathThrough = ({ paths }: AnswerView, die?: number): number[] | undefined =>
  paths.find((path) => die === undefined || path.includes(die))

function isMissed({ isFound, finderIds, playerIds }: AnswerView, missedBy: number | 'everyone'): boolean {
  if (missedBy === 'everyone') return !isFound
  // Nobody has missed what would not have counted for them.
  return !finderIds.includes(missedBy) && (playerIds?.includes(missedBy) ?? true)
}

export const filtered = ({ groups }: ExploreView, { missedBy, die }: Filter): ExploreView['groups'] =>
  groups
    .map(({ title, answers }) => ({
      title,
      answers: answers.filter((each) => pathThrough(each, die) && (!missedBy || isMissed(each, missedBy))),
    }))
    .filter(({ answers }) => answers.length > 0)

/** A solution that stands under two lines counts once. */
export const countOf = (groups: ExploreView['groups']): number =>
  new Set(groups.flatMap(({ answers }) => answers.map(({ word, text }) => word ?? text))).size
