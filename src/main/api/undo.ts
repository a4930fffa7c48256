import { Hono } from 'hono'
import { z } from 'zod'
import { directions, type Referee } from '../referee/core/referee.ts'
import { retrace, viewUndo } from '../referee/history/retrace.ts'
import { listSteps } from '../referee/history/step-view.ts'
import { id, input } from './input.ts'

/** Without a tournament, the history is that of the house words, groups and players. */
const history = z.object({ tournamentId: id.optional() })
const retracing = z.strictObject({
  direction: z.enum(directions),
  stepId: id.optional(),
  along: z.array(id).optional(),
})

export const undoRoutes = (referee: Referee) =>
  new Hono()
    .get('/', input('query', history), (c) =>
      c.json(viewUndo(referee, c.req.valid('query').tournamentId ?? null)),
    )
    .post('/', input('query', history), input('json', retracing), (c) =>
      c.json(retrace(referee, c.req.valid('query').tournamentId ?? null, c.req.valid('json'))),
    )
    .get('/steps', input('query', history.extend({ before: id.optional() })), (c) => {
      const { tournamentId = null, before } = c.req.valid('query')
      return c.json(listSteps(referee, tournamentId, before))
    })
