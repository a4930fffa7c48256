import { Hono } from 'hono'
import type { ErrorHandler, MiddlewareHandler } from 'hono'
import { HTTPException } from 'hono/http-exception'
import { InputError } from '../../../shared/input-error.ts'
import { phoneLimits } from '../../../shared/phone.ts'
import type { Referee } from '../../referee/core/referee.ts'
import { describeTrouble } from '../../referee/core/trouble.ts'
import { securityHeaders } from '../security-headers.ts'
import { staticFiles } from '../static-files.ts'
import { phoneRoutes } from './routes.ts'
import type { Admit } from './routes.ts'
import { addressOf, perMinute } from './throttle.ts'

function onlyAt(host: string): MiddlewareHandler {
  return async (c, next) => {
    if (c.req.header('Host') !== host)
      return c.text('Strikeout answers only at the address in its code.', 403)
    const origin = c.req.header('Origin') ?? `http://${host}`
    if (origin !== `http://${host}`) return c.text('Strikeout takes no requests from other sites.', 403)
    return next()
  }
}

/** A browser would keep a 410 for good, and give it as the answer to the next tournament's token. */
const neverCached: MiddlewareHandler = async (c, next) => {
  await next()
  c.header('Cache-Control', 'no-store')
}

/** A failure of the laptop's can name paths and rows, so its cause goes to the game master alone. */
const answerPhone =
  (referee: Referee): ErrorHandler =>
  (error, c) => {
    if (error instanceof HTTPException) return c.json({ error: error.message }, error.status)
    if (error instanceof InputError) return c.json({ error: error.message }, 400)
    if (c.req.method !== 'GET') {
      const message = `What a phone sent was not kept. ${describeTrouble(error)}`
      referee.events.emit('event', { kind: 'trouble', message })
    }
    return c.json({ error: 'Something went wrong on the laptop. Tell the game master.' }, 500)
  }

/** All that a phone can reach. */
export function createPhoneSite(referee: Referee, host: string, admit: Admit): Hono {
  return new Hono()
    .use(securityHeaders, onlyAt(host))
    .use(
      perMinute(
        addressOf,
        phoneLimits.requestsPerAddress,
        'This network is asking too often. Wait a minute.',
      ),
    )
    .use(staticFiles('phone.html'))
    .use(neverCached)
    .route('/phone', phoneRoutes(referee, admit))
    .notFound((c) => c.text('There is nothing here. Scan the code on the game master’s screen.', 404))
    .onError(answerPhone(referee))
}
