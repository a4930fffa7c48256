import { Hono, type Context } from 'hono'
import { etag } from 'hono/etag'
import { z } from 'zod'
import { InputError } from '../../../shared/input-error.ts'
import { message } from '../../../shared/messages/message.ts'
import { laptopTimeHeader, phoneLimits, phonePhotoTooLarge } from '../../../shared/phone.ts'
import { done, id, idOf, input, readBody } from '../../api/input.ts'
import { Refusal } from '../../api/refusal.ts'
import type { Referee } from '../../referee/core/referee.ts'
import type { Handset } from '../../referee/phones/handset.ts'
import { viewForCamera } from '../../referee/phones/master/master-view.ts'
import { viewForPlayer } from '../../referee/phones/player-view.ts'
import { sentPhoto } from '../../referee/phones/shot-view.ts'
import { checkShot, handInShot, shootDice, takeBackShot } from '../../referee/phones/shots.ts'
import { callersOf, key, phoneOf, type Admit } from './caller.ts'
import { masterRoutes } from './master-routes.ts'
import { playerRoutes } from './player-routes.ts'
import { atOnce, perMinute, takeTurns } from './throttle.ts'

/** Bounds the memory that uploads take, however many phones there are. */
const uploadBytesHeld = 256 * 2 ** 20

const shotQuery = z.object({ id: key, round: id, playerId: id.optional(), replaces: key.optional() })
const diceQuery = z.object({ id: key, round: id, tableId: id, agreed: z.stringbool().default(false) })

const receive = (request: Request): Promise<Uint8Array> =>
  readBody(request, phoneLimits.photoBytes, 'photo').catch((error: unknown) => {
    if (error instanceof InputError) throw new Refusal(413, phonePhotoTooLarge)
    throw new Refusal(408, message('phones.photoCutOff'))
  })

export function phoneRoutes(referee: Referee, admit: Admit): Hono {
  const callers = callersOf(admit)
  const { caller, onlyFor } = callers
  const receiving = takeTurns(uploadBytesHeld)
  const withPhoto = <Result>(
    { req }: Context,
    use: (bytes: Uint8Array) => Promise<Result>,
  ): Promise<Result> =>
    receiving(
      async () => use(await receive(req.raw)),
      Math.min(Number(req.header('Content-Length')) || Infinity, phoneLimits.photoBytes),
    )
  const photoRate = perMinute(phoneOf, phoneLimits.photosPerMinute, message('phones.tooManyPhotos'))
  const twoAtOnce = atOnce(phoneOf, 2, message('phones.stillBusy'))

  return new Hono()
    .use((c, next) => (caller(c), next()))
    .use(perMinute(phoneOf, phoneLimits.requestsPerMinute, message('phones.asksTooOften')))
    .use('/state', async (c, next) => {
      await next()
      c.header(laptopTimeHeader, String(Date.now()))
    })
    .get('/state', etag(), (c) => {
      const { link, ...handset } = caller(c)
      link.hasCamera ||= handset.isCamera
      if (handset.isCamera) return c.json(viewForCamera(referee, handset))
      const checker = handset.playerId === null ? undefined : link.checkerAt(handset.phone)
      const claimedIds = [...link.names.values()]
      return c.json(viewForPlayer(referee, handset, { checker, claimedIds, checksOwn: link.checksOwn }))
    })
    .post('/shots', photoRate, twoAtOnce, input('query', shotQuery), async (c) => {
      const order = c.req.valid('query')
      function sender(): Handset {
        const { link, ...handset } = caller(c)
        if (!handset.isCamera) link.checkHandsIn(handset.phone, order.playerId)
        return handset
      }
      checkShot(referee, sender(), order)
      return done(
        c,
        withPhoto(c, (bytes) => handInShot(referee, sender(), order, bytes)),
      )
    })
    .delete('/shots/:id', (c) => done(c, takeBackShot(referee, caller(c), c.req.param('id'))))
    .get('/sheets/:id/photo', async (c) =>
      c.body(await sentPhoto(referee, caller(c), idOf(c)), 200, { 'content-type': 'image/jpeg' }),
    )
    .post('/dice', onlyFor('camera'), photoRate, twoAtOnce, input('query', diceQuery), async (c) =>
      c.json(await withPhoto(c, (bytes) => shootDice(referee, caller(c), c.req.valid('query'), bytes))),
    )
    .route('/master', masterRoutes(referee, callers, twoAtOnce))
    .route('/', playerRoutes(referee, callers, twoAtOnce))
}
