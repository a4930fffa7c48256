import type { Paper, Separator } from '../../../shared/regional.ts'
import type { ReportProgress } from '../data.ts'
import { mediumOf } from '../layout/flow.ts'
import { makePlayersCsv, makeRoundsCsv } from './csv.ts'
import type { ClassRecord } from './data.ts'
import { makeClassPdf } from './pdf.ts'

export type ClassOrder =
  { kind: 'report'; paper: Paper } | { kind: 'players' | 'rounds'; separator: Separator }

export async function makeClassReport(
  order: ClassOrder & { record: ClassRecord; locale: string },
  onProgress: ReportProgress,
): Promise<Uint8Array> {
  if (order.kind === 'report') return makeClassPdf(order.record, mediumOf(order), onProgress)
  return (order.kind === 'players' ? makePlayersCsv : makeRoundsCsv)(order.record, order.separator)
}
