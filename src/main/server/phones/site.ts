import { Hono } from 'hono'
import type { Context, ErrorHandler, MiddlewareHandler } from 'hono'
import { HTTPException } from 'hono/http-exception'
import { z } from 'zod'
import { InputError } from '../../../shared/input-error.ts'
import { phoneLimits, phonePhotoTooLarge } from '../../../shared/phone.ts'
import { id, input, readBody } from '../../api/input.ts'
import { checkPhoneSheet, handInFromPhone, viewForPhone } from '../../referee/phones/phones.ts'
import type { Referee } from '../../referee/core/referee.ts'
import { describeTrouble } from '../../referee/core/trouble.ts'
import { securityHeaders } from '../security-headers.ts'
import { staticFiles } from '../static-files.ts'
import { atOnce, perMinute, takeTurns } from './throttle.ts'

/** Gives the tournament that a token opens, or throws the answer for a token that opens none. */
export type Admit = (token: string | undefined) => number

/** Bounds the memory that uploads take, however many phones there are. */
const uploadsHeld = 8

const sheetQuery = z.object({ round: id, playerId: id })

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
    if (c.req.method === 'POST') {
      const message = `A photo from a phone was not kept. ${describeTrouble(error)}`
      referee.events.emit('event', { kind: 'trouble', message })
    }
    return c.json({ error: 'Something went wrong on the laptop. Tell the game master.' }, 500)
  }

const receive = (request: Request): Promise<Uint8Array> =>
  readBody(request, phoneLimits.photoBytes, 'photo').catch((error: unknown) => {
    if (error instanceof InputError) throw new HTTPException(413, { message: phonePhotoTooLarge })
    throw new InputError('The photo did not arrive whole. Send it again.')
  })

/** All that a phone can reach: its page, the standings, and a slot for a sheet. */
export function createPhoneSite(referee: Referee, host: string, admit: Admit): Hono {
  const tournamentOf = (c: Context): number => admit(c.req.header('Authorization')?.replace(/^Bearer /i, ''))
  const receiving = takeTurns(uploadsHeld)
  const keeping = takeTurns(1)

  return new Hono()
    .use(securityHeaders, onlyAt(host))
    .use(perMinute(phoneLimits.requestsPerMinute, 'This phone is asking too often. Wait a minute.'))
    .use(staticFiles('phone.html'))
    .use(neverCached)
    .get('/phone/state', (c) => c.json(viewForPhone(referee, tournamentOf(c))))
    .post(
      '/phone/sheets',
      (c, next) => (tournamentOf(c), next()),
      perMinute(
        phoneLimits.photosPerMinute,
        'That is too many photos at once. Wait a minute and send it again.',
      ),
      atOnce(2, 'This phone is still sending another photo. Wait for it, then send this one again.'),
      input('query', sheetQuery),
      async (c) => {
        // Asked again after each wait, since the link or the round may have ended meanwhile.
        const sheet = () => ({ tournamentId: tournamentOf(c), ...c.req.valid('query') })
        checkPhoneSheet(referee, sheet())
        await receiving(async () => {
          const bytes = await receive(c.req.raw)
          await keeping(() => handInFromPhone(referee, sheet(), bytes))
        })
        return c.json({})
      },
    )
    .notFound((c) => c.text('There is nothing here. Scan the code on the game master’s screen.', 404))
    .onError(answerPhone(referee))
}
