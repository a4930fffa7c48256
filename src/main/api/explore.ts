import { Hono } from 'hono'
import { z } from 'zod'
import { limits } from '../../shared/limits.ts'
import type { Referee } from '../referee/core/referee.ts'
import { defineAt, explore } from '../referee/explore/explore.ts'
import { idOf, input } from './input.ts'

export const exploreRoutes = (referee: Referee) =>
  new Hono()
    .get('/:id', async (c) => c.json(await explore(referee, idOf(c))))
    .get('/:id/meaning', input('query', z.object({ word: z.string().max(limits.entryLength) })), (c) =>
      c.json(defineAt(referee, idOf(c), c.req.valid('query').word)),
    )
