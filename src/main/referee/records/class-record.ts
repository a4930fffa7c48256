import { setImmediate as breathe } from 'node:timers/promises'
import type { Family } from '../../../shared/games/names.ts'
import { gameOf } from '../../../shared/games/registry.ts'
import { InputError } from '../../../shared/input-error.ts'
import { message, sentences } from '../../../shared/messages/message.ts'
import { commonMistakes, weeksWords } from '../../../shared/progress/glance.ts'
import { nameOfRound, progressOf, validPerRound } from '../../../shared/progress/progress.ts'
import type { PlayedRound, RoundName } from '../../../shared/progress/progress.ts'
import { namesOf } from '../../../shared/verdicts/verdict.ts'
import { runJob, type JobOptions } from '../../jobs/run.ts'
import { closedTablesOf, type ClosedTable } from '../../ledger/queries/progress.ts'
import type { ClassRecord, Pupil } from '../../reports/class/data.ts'
import type { ClassOrder } from '../../reports/class/job.ts'
import { reportFile, type ReportFile } from '../../reports/report-file.ts'
import type { Referee } from '../core/referee.ts'
import { byName } from '../players/names.ts'
import { nameDays, timesOf, type Days } from './days.ts'
import { readRounds } from './played-rounds.ts'

/** One round, or else all that were closed on these days. Without a group, it is about the players who have none. */
export interface ClassSpan extends Days {
  groupId?: number
  family: Family
  roundId?: number
}

/** Each round by its first table to close. */
const roundsAmong = (tables: ClosedTable[]): RoundName[] =>
  [...Map.groupBy(tables, ({ roundId }) => roundId)].map(([id, [first]]) =>
    nameOfRound({ ...first!, id, at: first!.closedAt }),
  )

const mostOffered = 60

/** The latest first. */
export const listClassRounds = ({ store }: Referee, { groupId, family }: ClassSpan): RoundName[] =>
  roundsAmong(closedTablesOf(store, groupId ?? null, family))
    .slice(-mostOffered)
    .reverse()

/** The rounds of the span, and before them those that say which words were known already. */
async function readSpan(referee: Referee, span: ClassSpan, options?: JobOptions) {
  const { startsAt, endsAt } = timesOf(span)
  const isWanted = ({ id, at }: RoundName): boolean =>
    span.roundId ? id === span.roundId : at >= startsAt && at < endsAt
  const tables = closedTablesOf(referee.store, span.groupId ?? null, span.family)
  const all = roundsAmong(tables)
  const needed = gameOf(span.family).usesDictionary
    ? all.slice(0, all.findLastIndex(isWanted) + 1)
    : all.filter(isWanted)
  const ids = new Set(needed.map(({ id }) => id))
  const history = await readRounds(
    referee,
    tables.filter(({ roundId }) => ids.has(roundId)),
    options,
  )
  return { history, isWanted }
}

/** Those on the group's list, and any others who played. */
const pupilsOf = (referee: Referee, groupId: number | null, rounds: PlayedRound[]) =>
  referee.store
    .all('players', { groupId })
    .filter(
      ({ id, rosterPlace, isErased }) =>
        !isErased && (rosterPlace !== null || rounds.some(({ works }) => works.has(id))),
    )
    .sort(byName(referee))

async function classRecordOf(referee: Referee, span: ClassSpan, options?: JobOptions): Promise<ClassRecord> {
  const { groupId = null, family } = span
  const group = groupId === null ? null : referee.store.get('groups', groupId).name
  const { history, isWanted } = await readSpan(referee, span, options)
  const rounds = history.filter(isWanted)
  const players = pupilsOf(referee, groupId, rounds)
  const names = namesOf(players.map((player) => ({ ...player, entries: [] })))
  const pupils: Pupil[] = []
  for (const { id, name } of players) {
    await breathe()
    const progress = progressOf(id, history, gameOf(family), isWanted)
    pupils.push({ id, name, progress, mistakes: commonMistakes(rounds, [id], names) })
  }
  const ids = pupils.map(({ id }) => id)
  await breathe()
  return {
    ...{ group, family, pupils },
    rounds: rounds.map(nameOfRound),
    provisional: rounds.some(({ provisional }) => provisional),
    mistakes: commonMistakes(rounds, ids, names),
    weeks: weeksWords(rounds, ids),
  }
}

export interface PupilRow {
  id: number
  name: string
  rounds: number
  /** Null where they played no round, or wrote nothing. */
  validPerRound: number | null
  accuracy: number | null
  firstFinds: number
  unchecked: number
}

export interface ClassGlance extends Omit<ClassRecord, 'pupils'> {
  pupils: PupilRow[]
}

export async function classGlance(referee: Referee, span: ClassSpan): Promise<ClassGlance> {
  const record = await classRecordOf(referee, span)
  return {
    ...record,
    pupils: record.pupils.map(({ id, name, progress }) => ({
      ...{ id, name, accuracy: progress.accuracy, unchecked: progress.unchecked },
      rounds: progress.rounds.length,
      validPerRound: validPerRound(progress),
      firstFinds: progress.rounds.flatMap(({ firstFinds }) => firstFinds).length,
    })),
  }
}

const fileNames = {
  report: 'progress.fileOfReport',
  players: 'progress.fileOfPlayers',
  rounds: 'progress.fileOfRounds',
} as const
const shareOfGathering = 0.3

export async function classReport(
  referee: Referee,
  span: ClassSpan,
  order: ClassOrder,
  { signal, onProgress }: JobOptions = {},
): Promise<ReportFile> {
  const { words } = referee
  const record = await classRecordOf(referee, span, {
    signal,
    onProgress: (share) => onProgress?.(share * shareOfGathering),
  })
  if (record.rounds.length === 0) throw new InputError(message('progress.noRounds'))
  const bytes = await runJob(
    'classReport',
    { ...order, record, locale: words.locale },
    { signal, onProgress: (share) => onProgress?.(shareOfGathering + share * (1 - shareOfGathering)) },
  )
  const what = sentences(
    message(fileNames[order.kind], { game: gameOf(span.family).label }),
    ...nameDays(span),
  )
  const owner = span.roundId ? record.rounds[0]!.tournament : record.group
  return reportFile(owner ?? '', words.say(what), order.kind === 'report' ? 'pdf' : 'csv', bytes)
}
