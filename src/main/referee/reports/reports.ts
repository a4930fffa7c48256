import { setImmediate as breathe } from 'node:timers/promises'
import type { MissedAnswers } from '../../../shared/games/game.ts'
import type { Paper } from '../../../shared/paper.ts'
import type { Separator } from '../../../shared/separator.ts'
import { makeAnswerSheets } from '../../reports/answer-sheets.ts'
import { makeEntriesCsv, makeStandingsCsv } from '../../reports/csv.ts'
import type { ReportRound, ReportTournament, RuledRound } from '../../reports/data.ts'
import { makeFeedback } from '../../reports/feedback.ts'
import { makeJson } from '../../reports/json.ts'
import { reportFile, type ReportFile } from '../../reports/report-file.ts'
import { makeRoundReport } from '../../reports/round-report.ts'
import { makeTournamentReport } from '../../reports/tournament-report.ts'
import type { Referee } from '../core/referee.ts'
import { gatherTournament, withRulings } from './data.ts'
import { gatherMissed } from './missed.ts'
import { viewTournament } from '../tournament/tournament-view.ts'

function gatherWithRulings(referee: Referee, tournamentId: number): ReportTournament<RuledRound> {
  const tournament = gatherTournament(referee, tournamentId)
  return { ...tournament, rounds: tournament.rounds.map((round) => withRulings(referee, round)) }
}

function gatherOneRound(
  referee: Referee,
  roundId: number,
): { tournament: ReportTournament; round: ReportRound } {
  const tournament = gatherTournament(referee, referee.store.get('rounds', roundId).tournamentId, roundId)
  return { tournament, round: tournament.rounds[0]! }
}

async function feedbackOn(
  referee: Referee,
  tournament: ReportTournament,
  paper: Paper,
  round?: ReportRound,
): Promise<Uint8Array> {
  const missed = new Map<number, MissedAnswers>()
  for (const { id } of tournament.rounds) {
    missed.set(id, gatherMissed(referee, id))
    await breathe()
  }
  const readPhoto = (hash: string) => referee.photos.read(hash).catch(() => undefined)
  return makeFeedback({ tournament, round, missed, readPhoto, paper })
}

export async function answerSheets(
  referee: Referee,
  tournamentId: number,
  paper: Paper,
): Promise<ReportFile> {
  const { name, family, players } = viewTournament(referee, tournamentId)
  const request = { family, paper, title: name, players: players.filter(({ playing }) => playing) }
  return reportFile(name, 'answer sheets', 'pdf', await makeAnswerSheets(request))
}

export async function roundReport(referee: Referee, roundId: number, paper: Paper): Promise<ReportFile> {
  const { tournament, round } = gatherOneRound(referee, roundId)
  const pdf = await makeRoundReport(
    tournament,
    withRulings(referee, round),
    gatherMissed(referee, round.id),
    paper,
  )
  return reportFile(tournament.name, `round ${round.number}`, 'pdf', pdf)
}

export async function roundFeedback(referee: Referee, roundId: number, paper: Paper): Promise<ReportFile> {
  const { tournament, round } = gatherOneRound(referee, roundId)
  const pdf = await feedbackOn(referee, tournament, paper, round)
  return reportFile(tournament.name, `round ${round.number} feedback`, 'pdf', pdf)
}

export async function tournamentReport(
  referee: Referee,
  tournamentId: number,
  paper: Paper,
): Promise<ReportFile> {
  const tournament = gatherWithRulings(referee, tournamentId)
  return reportFile(tournament.name, 'report', 'pdf', await makeTournamentReport(tournament, paper))
}

export async function tournamentFeedback(
  referee: Referee,
  tournamentId: number,
  paper: Paper,
): Promise<ReportFile> {
  const tournament = gatherTournament(referee, tournamentId)
  return reportFile(tournament.name, 'feedback', 'pdf', await feedbackOn(referee, tournament, paper))
}

export function standingsCsv(referee: Referee, tournamentId: number, separator: Separator): ReportFile {
  const tournament = gatherTournament(referee, tournamentId)
  return reportFile(tournament.name, 'standings', 'csv', makeStandingsCsv(tournament, separator))
}

export function entriesCsv(referee: Referee, tournamentId: number, separator: Separator): ReportFile {
  const tournament = gatherTournament(referee, tournamentId)
  return reportFile(tournament.name, 'entries', 'csv', makeEntriesCsv(tournament, separator))
}

export function resultsJson(referee: Referee, tournamentId: number): ReportFile {
  const tournament = gatherWithRulings(referee, tournamentId)
  return reportFile(tournament.name, 'results', 'json', makeJson(tournament))
}
