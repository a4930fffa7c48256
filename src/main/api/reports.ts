import { Hono } from 'hono'
import { z } from 'zod'
import { papers } from '../../shared/paper.ts'
import type { Referee } from '../referee/referee.ts'
import type { ReportFile } from '../reports/report-file.ts'
import { attachment } from './attachment.ts'
import { idOf, input } from './input.ts'

type Reports = typeof import('../referee/reports.ts')

const printing = input('query', z.object({ paper: z.enum(papers) }))

/** The reports are loaded when the first is asked for, since they would slow every launch. */
async function save(make: (reports: Reports) => Promise<ReportFile> | ReportFile): Promise<Response> {
  const { name, type, bytes } = await make(await import('../referee/reports.ts'))
  return attachment(name, type, bytes)
}

export const reportRoutes = (referee: Referee) =>
  new Hono().get('/tournaments/:id/answer-sheets', printing, (c) =>
    save((reports) => reports.answerSheets(referee, idOf(c), c.req.valid('query').paper)),
  )
