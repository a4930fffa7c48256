import type { Paper, Separator } from '../../shared/regional.ts'
import { makeEntriesCsv, makeStandingsCsv } from './csv.ts'
import { unpack, type PackedTournament, type ReportProgress } from './data.ts'
import { makeFeedback } from './feedback.ts'
import { makeJson } from './json.ts'
import { mediumOf } from './layout/flow.ts'
import { makeRoundReport } from './round-report.ts'
import { makeTournamentReport } from './tournament-report.ts'

export type ReportKind =
  | { kind: 'round-report' | 'round-feedback' | 'report' | 'feedback'; paper: Paper; locale?: string }
  | { kind: 'standings' | 'entries'; separator: Separator }
  | { kind: 'results' }

export async function makeReport(
  order: ReportKind & { tournament: PackedTournament },
  onProgress: ReportProgress,
): Promise<Uint8Array> {
  const tournament = unpack(order.tournament)
  switch (order.kind) {
    case 'round-report':
      return makeRoundReport(tournament, mediumOf(order), onProgress)
    case 'report':
      return makeTournamentReport(tournament, mediumOf(order), onProgress)
    case 'round-feedback':
    case 'feedback':
      return makeFeedback({
        tournament,
        isOneRound: order.kind !== 'feedback',
        medium: mediumOf(order),
        onProgress,
      })
    case 'standings':
      return makeStandingsCsv(tournament, order.separator)
    case 'entries':
      return makeEntriesCsv(tournament, order.separator)
    case 'results':
      return makeJson(tournament)
  }
}
