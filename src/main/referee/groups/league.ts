import type { Family } from '../../../shared/games/names.ts'
import { gameOf } from '../../../shared/games/registry.ts'
import { message, sentences } from '../../../shared/messages/message.ts'
import type { Separator } from '../../../shared/regional.ts'
import { runJob } from '../../jobs/run.ts'
import { closedScores } from '../../ledger/queries/records.ts'
import type { League, Season } from '../../reports/league.ts'
import { reportFile, type ReportFile } from '../../reports/report-file.ts'
import type { Referee } from '../core/referee.ts'
import { nameDays, timesOf, type Days } from '../records/days.ts'

export interface LeagueSpan extends Days {
  family: Family
}

function seasonOf({ store }: Referee, groupId: number, span: LeagueSpan): Season {
  const { startsAt, endsAt } = timesOf(span)
  return {
    tables: closedScores(store, groupId, span.family, endsAt),
    startsAt,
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
  const what = [message('referee.fileOfLeague', { game: gameOf(span.family).label }), ...nameDays(span)]
  return reportFile(name, referee.words.say(sentences(...what)), 'csv', bytes)
}
