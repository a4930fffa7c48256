import { Hono, type MiddlewareHandler } from 'hono'
import { createApi } from '../api/app.ts'
import type { Referee } from '../referee/open.ts'
import { phoneSwitchRoutes } from './phones/switch.ts'
import { securityHeaders } from './security-headers.ts'
import { staticFiles } from './static-files.ts'

/** The game master's page and routes, behind whatever guards the door needs. */
export function createSite(referee: Referee, guards: MiddlewareHandler[] = []): Hono {
  const api = createApi(referee)
  return new Hono()
    .use(securityHeaders, ...guards, staticFiles('index.html'))
    .route('/ui/phones', phoneSwitchRoutes(referee))
    .all('*', (c) => api.fetch(c.req.raw, c.env))
}
