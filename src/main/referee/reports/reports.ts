import { InputError } from '../../../shared/input-error.ts'
import type { Paper } from '../../../shared/regional.ts'
import { runJob, type JobOptions } from '../../jobs/run.ts'
import type { ReportKind } from '../../reports/job.ts'
import { reportFile, type mediaTypes, type ReportFile } from '../../reports/report-file.ts'
import type { Referee } from '../core/referee.ts'
import { viewTournament } from '../tournament/tournament-view.ts'
import { gatherTournament } from './data.ts'

interface WordTraits {
  /** For the file's name. */
  what: string
  extension: keyof typeof mediaTypes
  isOneRound?: true
  withRulings?: true
}

const kinds: Record<ReportKind['kind'], WordTraits> = {
  'round-report': { what: '', extension: 'pdf', isOneRound: true, withRulings: true },
  'round-feedback': { what: 'feedback', extension: 'pdf', isOneRound: true },
  report: { what: 'report', extension: 'pdf', withRulings: true },
  feedback: { what: 'feedback', extension: 'pdf' },
  standings: { what: 'standings', extension: 'csv' },
  entries: { what: 'entries', extension: 'csv' },
  results: { what: 'results', extension: 'json', withRulings: true },
}

const shareOfGathering = 0.25

/** `id` is a round's for a report on one round, and otherwise the tournament's. */
export async function report(
  referee: Referee,
  id: number,
  order: ReportKind,
  { signal, onProgress }: JobOptions = {},
): Promise<ReportFile> {
  const { what, extension, isOneRound, withRulings } = kinds[order.kind]
  const round = isOneRound && referee.store.get('rounds', id)
  const tournament = await gatherTournament(referee, round?.tournamentId ?? id, {
    ...{ roundId: round?.id, withRulings, signal },
    onProgress: (share) => onProgress?.(share * shareOfGathering),
  })
  if (tournament.rounds.length === 0)
    throw new InputError('No round is closed yet, so there is nothing to report.')
  const bytes = await runJob(
    'report',
    { ...order, tournament },
    { signal, onProgress: (share) => onProgress?.(shareOfGathering + share * (1 - shareOfGathering)) },
  )
  return reportFile(tournament.name, round ? `round ${round.number} ${what}`.trim() : what, extension, bytes)
}

export async function answerSheets(
  referee: Referee,
  tournamentId: number,
  paper: Paper,
  options?: JobOptions,
): Promise<ReportFile> {
  const { name, family, players } = viewTournament(referee, tournamentId)
  const request = { family, paper, title: name, players: players.filter(({ playing }) => playing) }
  return reportFile(name, 'answer sheets', 'pdf', await runJob('answerSheets', request, options))
}
