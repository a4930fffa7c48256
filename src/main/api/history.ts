import { Hono } from 'hono'
import { historyOf, listPlayers } from '../referee/history/history.ts'
import type { Referee } from '../referee/core/referee.ts'
import { idOf } from './input.ts'

export const historyRoutes = (referee: Referee) =>
  new Hono()
    .get('/', (c) => c.json(listPlayers(referee)))
    .get('/:id', (c) => c.json(historyOf(referee, idOf(c))))
