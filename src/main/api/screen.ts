import { Hono } from 'hono'
import type { Referee } from '../referee/core/referee.ts'
import { viewScreen } from '../referee/screen/screen-view.ts'
import { idOf } from './input.ts'

export const screenRoutes = (referee: Referee) =>
  new Hono().get('/:id', (c) => c.json(viewScreen(referee, idOf(c))))
