import { Hono } from 'hono'
import type { ErrorHandler, MiddlewareHandler } from 'hono'
import { HTTPException } from 'hono/http-exception'
import { InputError } from '../../../shared/input-error.ts'
import { message, sentences } from '../../../shared/messages/message.ts'
import { phoneLimits } from '../../../shared/phone.ts'
import { Refusal } from '../../api/refusal.ts'
import type { Referee } from '../../referee/core/referee.ts'
import { describeTrouble } from '../../referee/core/trouble.ts'
import { readToEnd } from '../read-to-end.ts'
import { refuseInWords } from '../refuse-in-words.ts'
import { securityHeaders } from '../security-headers.ts'
import { staticFiles } from '../static-files.ts'
import type { Admit } from './caller.ts'
import { phoneRoutes } from './routes.ts'
import { addressOf, perMinute } from './throttle.ts'

function onlyAt(host: string): MiddlewareHandler {
  return async (c, next) => {
    if (c.req.header('Host') !== host) return refuseInWords(c, 403, 'server.onlyAddressInCode')
    const origin = c.req.header('Origin') ?? `http://${host}`
    if (origin !== `http://${host}`) return refuseInWords(c, 403, 'server.noOtherSites')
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
    if (error instanceof Refusal) return c.json({ error: error.problem }, error.status)
    if (error instanceof HTTPException)
      return c.json({ error: error.message || message('server.notUnderstood') }, error.status)
    if (error instanceof InputError) return c.json({ error: error.problem }, 400)
    if (c.req.method !== 'GET') {
      const said = sentences(message('server.notKeptFromPhone'), describeTrouble(error))
      referee.events.emit('event', { kind: 'trouble', message: said })
    }
    return c.json({ error: message('server.faultOnLaptop') }, 500)
  }

/** All that a phone can reach. */
export function createPhoneSite(referee: Referee, host: string, admit: Admit): Hono {
  return new Hono()
    .use(securityHeaders, onlyAt(host))
    .use(perMinute(addressOf, phoneLimits.requestsPerAddress, message('server.networkAsksTooOften')))
    .use(readToEnd(2 * phoneLimits.photoBytes))
    .use(staticFiles('phone.html'))
    .use(neverCached)
    .route('/phone', phoneRoutes(referee, admit))
    .notFound((c) => refuseInWords(c, 404, 'server.nothingHere'))
    .onError(answerPhone(referee))
}
