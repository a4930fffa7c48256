import { Hono } from 'hono'
import { systemLocale } from '../locale.ts'

/** What belongs to this computer, and to no tournament. */
export const computerRoutes = () => new Hono().get('/locale', (c) => c.json(systemLocale()))
