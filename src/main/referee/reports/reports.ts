import { InputError } from '../../../shared/input-error.ts'
import { message, type Message } from '../../../shared/messages/message.ts'
import type { Paper } from '../../../shared/regional.ts'
import { roundName } from '../../../shared/tournament/arrangement.ts'
import { runJob, type JobOptions } from '../../jobs/run.ts'
import { seatsAt, tablesOf } from '../../ledger/queries/play.ts'
import type { ReportKind } from '../../reports/job.ts'
import { reportFile, type mediaTypes, type ReportFile } from '../../reports/report-file.ts'
import type { Referee } from '../core/referee.ts'
import { viewTournament } from '../tournament/tournament-view.ts'
import { giveSheetCodes } from '../worksheets/sheet-codes.ts'
import { gatherTournament } from './data.ts'

interface ReportTraits {
  extension: keyof typeof mediaTypes
  isOneRound?: true
  withRulings?: true
}

const kinds: Record<ReportKind['kind'], ReportTraits> = {
  'round-report': { extension: 'pdf', isOneRound: true, withRulings: true },
  'round-feedback': { extension: 'pdf', isOneRound: true },
  report: { extension: 'pdf', withRulings: true },
  feedback: { extension: 'pdf' },
  standings: { extension: 'csv' },
  entries: { extension: 'csv' },
  results: { extension: 'json', withRulings: true },
}

/** For the file's name. */
function subjectOf(kind: ReportKind['kind'], round: number): Message {
  return {
    'round-report': message('referee.fileOfRound', { round }),
    'round-feedback': message('referee.fileOfRoundFeedback', { round }),
    report: message('referee.fileOfReport'),
    feedback: message('referee.fileOfFeedback'),
    standings: message('referee.fileOfStandings'),
    entries: message('referee.fileOfEntries'),
    results: message('referee.fileOfResults'),
  }[kind]
}

const shareOfGathering = 0.25

/** `id` is a round's for a report on one round, and otherwise the tournament's. */
export async function report(
  referee: Referee,
  id: number,
  order: ReportKind,
  { signal, onProgress }: JobOptions = {},
): Promise<ReportFile> {
  const { extension, isOneRound, withRulings } = kinds[order.kind]
  const round = isOneRound && referee.store.get('rounds', id)
  const tournament = await gatherTournament(referee, round?.tournamentId ?? id, {
    ...{ roundId: round?.id, withRulings, signal },
    onProgress: (share) => onProgress?.(share * shareOfGathering),
  })
  if (tournament.rounds.length === 0) throw new InputError(message('referee.nothingToReport'))
  const bytes = await runJob(
    'report',
    { ...order, ...('paper' in order && { locale: referee.words.locale }), tournament },
    { signal, onProgress: (share) => onProgress?.(shareOfGathering + share * (1 - shareOfGathering)) },
  )
  return reportFile(
    tournament.name,
    referee.words.say(subjectOf(order.kind, round?.number ?? 0)),
    extension,
    bytes,
  )
}

export async function seatingPlan(
  { store, words }: Referee,
  roundId: number,
  paper: Paper,
  options?: JobOptions,
): Promise<ReportFile> {
  const { tournamentId, number, isFinal } = store.get('rounds', roundId)
  const { name } = store.get('tournaments', tournamentId)
  const tables = tablesOf(store, roundId).map((table) => ({
    number: table.number,
    players: seatsAt(store, table.id)
      .filter(({ playing }) => playing)
      .map((seat) => ({ name: seat.name, team: seat.options.team })),
  }))
  const plan = { name, round: roundName({ number, isFinal }), tables, paper, locale: words.locale }
  return reportFile(
    name,
    words.t('referee.fileOfSeating', { round: number }),
    'pdf',
    await runJob('seatingPlan', plan, options),
  )
}

export async function answerSheets(
  referee: Referee,
  tournamentId: number,
  paper: Paper,
  options?: JobOptions,
): Promise<ReportFile> {
  const { name, family, players, rounds } = viewTournament(referee, tournamentId)
  // Table by table, so that the pile can be dealt out.
  const seated = (rounds.at(-1)?.tables ?? []).flatMap(({ id }) => seatsAt(referee.store, id))
  const inOrder = new Set([...seated.map(({ playerId }) => playerId), ...players.map(({ id }) => id)])
  const playing = [...inOrder].flatMap(
    (id) => players.find((player) => player.id === id && player.playing) ?? [],
  )
  const codes = giveSheetCodes(referee, tournamentId)
  const named = playing.map(({ id, name }) => ({ name, sheetCode: codes.get(id) }))
  const request = { family, paper, title: name, players: named, locale: referee.words.locale }
  return reportFile(
    name,
    referee.words.t('referee.fileOfAnswerSheets'),
    'pdf',
    await runJob('answerSheets', request, options),
  )
}
