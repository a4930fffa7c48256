import { Hono, type Context } from 'hono'
import { z } from 'zod'
import { papers, separators } from '../../shared/regional.ts'
import type { JobOptions } from '../jobs/run.ts'
import type { Referee } from '../referee/core/referee.ts'
import { classReport } from '../referee/records/class-record.ts'
import { answerSheets, report, seatingPlan } from '../referee/reports/reports.ts'
import { answerKey, worksheetPages } from '../referee/worksheets/print.ts'
import type { ReportKind } from '../reports/job.ts'
import type { ReportFile } from '../reports/report-file.ts'
import { attachment } from './attachment.ts'
import { done, idOf, input } from './input.ts'
import { classSpan } from './span.ts'

const printing = input('query', z.object({ paper: z.enum(papers) }))
const worksheetPrinting = input(
  'query',
  z.object({
    paper: z.enum(papers),
    spares: z.coerce.number().int().min(0).max(40),
    showsWords: z.stringbool(),
  }),
)
const parting = input('query', z.object({ separator: z.enum(separators) }))
const classPrinting = input('query', classSpan.extend({ paper: z.enum(papers) }))
const classParting = input(
  'query',
  classSpan.extend({ separator: z.enum(separators), rows: z.enum(['players', 'rounds']) }),
)

export function reportRoutes(referee: Referee) {
  /** By the `ticket` that the window made up and sent with its request. */
  const underWay = new Map<string, { share: number; stop: AbortController }>()
  referee.onClose.push(() => underWay.forEach(({ stop }) => stop.abort()))

  async function offer(c: Context, make: (options: JobOptions) => Promise<ReportFile>): Promise<Response> {
    const ticket = c.req.query('ticket') ?? crypto.randomUUID()
    const work = { share: 0, stop: new AbortController() }
    underWay.set(ticket, work)
    const { name, type, bytes } = await make({
      signal: AbortSignal.any([work.stop.signal, c.req.raw.signal]),
      onProgress: (share) => (work.share = share),
    }).finally(() => underWay.delete(ticket))
    return attachment(name, type, bytes)
  }

  const save = (c: Context, order: ReportKind) =>
    offer(c, (options) => report(referee, idOf(c), order, options))

  return new Hono()
    .get('/tickets/:ticket', (c) => c.json({ share: underWay.get(c.req.param('ticket'))?.share ?? null }))
    .delete('/tickets/:ticket', (c) => done(c, underWay.get(c.req.param('ticket'))?.stop.abort()))
    .get('/tournaments/:id/answer-sheets', printing, (c) =>
      offer(c, (options) => answerSheets(referee, idOf(c), c.req.valid('query').paper, options)),
    )
    .get('/class', classPrinting, (c) => {
      const { paper, ...span } = c.req.valid('query')
      return offer(c, (options) => classReport(referee, span, { kind: 'report', paper }, options))
    })
    .get('/class.csv', classParting, (c) => {
      const { rows: kind, separator, ...span } = c.req.valid('query')
      return offer(c, (options) => classReport(referee, span, { kind, separator }, options))
    })
    .get('/rounds/:id/worksheets', worksheetPrinting, (c) =>
      offer(c, (options) => worksheetPages(referee, idOf(c), c.req.valid('query'), options)),
    )
    .get('/rounds/:id/answer-key', printing, (c) =>
      offer(c, (options) => answerKey(referee, idOf(c), c.req.valid('query').paper, options)),
    )
    .get('/rounds/:id/seating', printing, (c) =>
      offer(c, (options) => seatingPlan(referee, idOf(c), c.req.valid('query').paper, options)),
    )
    .get('/tournaments/:id/report', printing, (c) => save(c, { kind: 'report', ...c.req.valid('query') }))
    .get('/tournaments/:id/feedback', printing, (c) => save(c, { kind: 'feedback', ...c.req.valid('query') }))
    .get('/rounds/:id/report', printing, (c) => save(c, { kind: 'round-report', ...c.req.valid('query') }))
    .get('/rounds/:id/feedback', printing, (c) =>
      save(c, { kind: 'round-feedback', ...c.req.valid('query') }),
    )
    .get('/tournaments/:id/standings', parting, (c) =>
      save(c, { kind: 'standings', ...c.req.valid('query') }),
    )
    .get('/tournaments/:id/entries', parting, (c) => save(c, { kind: 'entries', ...c.req.valid('query') }))
    .get('/tournaments/:id/results', (c) => save(c, { kind: 'results' }))
}
