import type { Family } from '../../../shared/games/names.ts'
import { gameOf } from '../../../shared/games/registry.ts'
import { InputError } from '../../../shared/input-error.ts'
import { message, sentences } from '../../../shared/messages/message.ts'
import type { Separator } from '../../../shared/regional.ts'
import { runJob } from '../../jobs/run.ts'
import { closedScores } from '../../ledger/queries/records.ts'
import type { League, Season } from '../../reports/league.ts'
import { reportFile, type ReportFile } from '../../reports/report-file.ts'
import type { Referee } from '../core/referee.ts'

export interface LeagueSpan {
  family: Family
  /** The first and the last day, such as 2026-09-01, by this computer's clock. */
  from?: string
  to?: string
}

function seasonOf({ store }: Referee, groupId: number, { family, from, to }: LeagueSpan): Season {
  if (from && to && from > to) throw new InputError(message('referee.leagueEndsBeforeStart'))
  const end = to ? new Date(`${to}T24:00`).getTime() : Number.MAX_SAFE_INTEGER
  return {
    tables: closedScores(store, groupId, family, end),
    startsAt: from ? new Date(`${from}T00:00`).getTime() : 0,
    names: new Map(store.all('players', { groupId }).map(({ id, name }) => [id, name])),
  }
}

/** Nothing of it is stored, so a correction, a merge or a deletion shows at once. */
export const leagueOf = async (referee: Referee, groupId: number, span: LeagueSpan): Promise<League> =>
  runJob('league', seasonOf(referee, groupId, span))

export async function leagueCsv(
  referee: Referee,
  groupId: number,
  span: LeagueSpan,
  separator: Separator,
): Promise<ReportFile> {
  const { name } = referee.store.get('groups', groupId)
  const bytes = await runJob('leagueCsv', { ...seasonOf(referee, groupId, span), separator })
  const { from, to } = span
  const what = [
    message('referee.fileOfLeague', { game: gameOf(span.family).label }),
    !!from && message('referee.fileFrom', { from }),
    !!to && message('referee.fileTo', { to }),
  ]
  return reportFile(name, referee.words.say(sentences(...what)), 'csv', bytes)
}
