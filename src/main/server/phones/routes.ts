import { Hono } from 'hono'
import type { Context, MiddlewareHandler } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import { etag } from 'hono/etag'
import { z } from 'zod'
import { InputError } from '../../../shared/input-error.ts'
import { message } from '../../../shared/messages/message.ts'
import { phoneKeyHeader, phoneLimits, phonePhotoTooLarge } from '../../../shared/phone.ts'
import { done, id, idOf, input, readBody } from '../../api/input.ts'
import { Refusal } from '../../api/refusal.ts'
import { hashOf } from '../../files/hash.ts'
import type { Referee } from '../../referee/core/referee.ts'
import type { Handset } from '../../referee/phones/handset.ts'
import { answerOwnInk, cropOwnInk } from '../../referee/phones/own-ink.ts'
import { ownMissed } from '../../referee/phones/own-result.ts'
import { viewForCamera, viewForPlayer } from '../../referee/phones/phone-view.ts'
import { sentPhoto } from '../../referee/phones/shot-view.ts'
import { checkShot, handInShot, shootDice, takeBackShot } from '../../referee/phones/shots.ts'
import type { PhoneLink } from './link.ts'
import { atOnce, perMinute, takeTurns } from './throttle.ts'

/** Gives the link that a token opens, or throws the answer for a token that opens none. */
export type Admit = (token: string | undefined) => { link: PhoneLink; isCamera: boolean }

/** Bounds the memory that uploads take, however many phones there are. */
const uploadBytesHeld = 256 * 2 ** 20

const key = z.string().regex(/^[0-9a-f]{32}$/)
const shotQuery = z.object({ id: key, round: id, playerId: id.optional(), replaces: key.optional() })
const diceQuery = z.object({ id: key, round: id, tableId: id, agreed: z.stringbool().default(false) })
const inkQuery = z.object({
  entries: z
    .string()
    .transform((list): unknown => list.split(','))
    .pipe(z.array(id).max(phoneLimits.inkAtOnce)),
})
const answer = z.strictObject({ text: z.string().max(phoneLimits.answerLength).nullable() })
const small = bodyLimit({ maxSize: 2000 })

/** A phone makes up its own key. Only the hash is kept, since that goes into the ledger with its photos. */
function phoneOf(c: Context): string {
  const given = key.safeParse(c.req.header(phoneKeyHeader))
  if (!given.success) throw new Refusal(401, message('phones.pageOutOfDate'))
  return hashOf(Buffer.from(given.data)).slice(0, 32)
}

const receive = (request: Request): Promise<Uint8Array> =>
  readBody(request, phoneLimits.photoBytes, 'photo').catch((error: unknown) => {
    if (error instanceof InputError) throw new Refusal(413, phonePhotoTooLarge)
    throw new Refusal(408, message('phones.photoCutOff'))
  })

export function phoneRoutes(referee: Referee, admit: Admit): Hono {
  /** Asked again after each wait, since the link may have ended meanwhile. */
  function caller(c: Context): Handset & { link: PhoneLink } {
    const { link, isCamera } = admit(c.req.header('Authorization')?.replace(/^Bearer /i, ''))
    return { link, ...link.handsetOf(phoneOf(c), isCamera) }
  }

  const onlyFor =
    (holder: 'camera' | 'player'): MiddlewareHandler =>
    (c, next) => {
      if (caller(c).isCamera === (holder === 'camera')) return next()
      throw new Refusal(403, message('phones.notWithThisLink'))
    }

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
    .put(
      '/name',
      onlyFor('player'),
      small,
      input('json', z.strictObject({ playerId: id.nullable() })),
      (c) => {
        const { link, phone } = caller(c)
        return done(c, link.claim(phone, c.req.valid('json').playerId))
      },
    )
    .get('/ink', onlyFor('player'), twoAtOnce, input('query', inkQuery), async (c) => {
      const { link, phone } = caller(c)
      return c.json(await cropOwnInk(referee, link.checkerOf(phone), c.req.valid('query').entries))
    })
    .put('/entries/:id', onlyFor('player'), small, input('json', answer), (c) => {
      const { link, phone } = caller(c)
      const settlement = { id: idOf(c), ...c.req.valid('json') }
      return done(c, answerOwnInk(referee, link.checkerOf(phone), settlement))
    })
    .get('/missed', onlyFor('player'), async (c) => {
      const { link, phone, tournamentId } = caller(c)
      return c.json(await ownMissed(referee, tournamentId, link.playerOf(phone)))
    })
}
