import { Hono } from 'hono'
import { z } from 'zod'
import type { Referee } from '../referee/core/referee.ts'
import { directions, retrace, viewUndo } from '../referee/core/undo.ts'
import { id, input } from './input.ts'

/** Where in the app the game master is. */
export const place = z.object({ tournamentId: id, roundId: id, tableId: id }).partial()

const move = z.strictObject({ direction: z.enum(directions) })

export const undoRoutes = (referee: Referee) =>
  new Hono()
    .get('/', input('query', place), (c) => c.json(viewUndo(referee, c.req.valid('query'))))
    .post('/', input('query', place), input('json', move), (c) =>
      c.json({ step: retrace(referee, c.req.valid('query'), c.req.valid('json').direction) }),
    )
