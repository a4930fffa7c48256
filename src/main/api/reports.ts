import { Hono } from 'hono'
import { z } from 'zod'
import { papers } from '../../shared/paper.ts'
import { separators } from '../../shared/separator.ts'
import type { Referee } from '../referee/core/referee.ts'
import type { ReportFile } from '../reports/report-file.ts'
import { attachment } from './attachment.ts'
import { idOf, input } from './input.ts'

type Reports = typeof import('../referee/reports/reports.ts')

const printing = input('query', z.object({ paper: z.enum(papers) }))
const parting = input('query', z.object({ separator: z.enum(separators) }))

/** The reports are loaded when the first is asked for, since they would slow every launch. */
async function save(make: (reports: Reports) => Promise<ReportFile> | ReportFile): Promise<Response> {
  const { name, type, bytes } = await make(await import('../referee/reports/reports.ts'))
  return attachment(name, type, bytes)
}

export const reportRoutes = (referee: Referee) =>
  new Hono()
    .get('/tournaments/:id/answer-sheets', printing, (c) =>
      save((reports) => reports.answerSheets(referee, idOf(c), c.req.valid('query').paper)),
    )
    .get('/tournaments/:id/report', printing, (c) =>
      save((reports) => reports.tournamentReport(referee, idOf(c), c.req.valid('query').paper)),
    )
    .get('/tournaments/:id/feedback', printing, (c) =>
      save((reports) => reports.tournamentFeedback(referee, idOf(c), c.req.valid('query').paper)),
    )
    .get('/rounds/:id/report', printing, (c) =>
      save((reports) => reports.roundReport(referee, idOf(c), c.req.valid('query').paper)),
    )
    .get('/rounds/:id/feedback', printing, (c) =>
      save((reports) => reports.roundFeedback(referee, idOf(c), c.req.valid('query').paper)),
    )
    .get('/tournaments/:id/standings', parting, (c) =>
      save((reports) => reports.standingsCsv(referee, idOf(c), c.req.valid('query').separator)),
    )
    .get('/tournaments/:id/entries', parting, (c) =>
      save((reports) => reports.entriesCsv(referee, idOf(c), c.req.valid('query').separator)),
    )
    .get('/tournaments/:id/results', (c) => save((reports) => reports.resultsJson(referee, idOf(c))))
