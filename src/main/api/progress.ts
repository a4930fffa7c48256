import { Hono } from 'hono'
import type { Referee } from '../referee/core/referee.ts'
import { classGlance, listClassRounds } from '../referee/records/class-record.ts'
import { listHighlights } from '../referee/records/highlights.ts'
import { playerProgress } from '../referee/records/player-progress.ts'
import { idOf, input } from './input.ts'
import { classSpan } from './span.ts'

export const progressRoutes = (referee: Referee) =>
  new Hono()
    .get('/players/:id', async (c) => c.json(await playerProgress(referee, idOf(c))))
    .get('/tournaments/:id/highlights', async (c) => c.json(await listHighlights(referee, idOf(c))))
    .get('/rounds', input('query', classSpan), (c) => c.json(listClassRounds(referee, c.req.valid('query'))))
    .get('/class', input('query', classSpan), async (c) =>
      c.json(await classGlance(referee, c.req.valid('query'))),
    )
