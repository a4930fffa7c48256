import type { Paper } from '../../shared/paper.ts'
import { makeAnswerSheets } from '../reports/answer-sheets.ts'
import { reportFile } from '../reports/report-file.ts'
import type { ReportFile } from '../reports/report-file.ts'
import type { Referee } from './referee.ts'
import { viewTournament } from './tournament-view.ts'

export async function answerSheets(
  referee: Referee,
  tournamentId: number,
  paper: Paper,
): Promise<ReportFile> {
  const { name, family, players } = viewTournament(referee, tournamentId)
  const request = { family, paper, title: name, players: players.filter(({ playing }) => playing) }
  return reportFile(name, 'answer sheets', 'pdf', await makeAnswerSheets(request))
}
