import { Hono, type MiddlewareHandler } from 'hono'
import { z } from 'zod'
import { largestKey } from '../../../shared/games/foggle/variants/variant.ts'
import { faultIs } from '../../../shared/messages/schema-fault.ts'
import { phoneLimits } from '../../../shared/phone.ts'
import { timerActions } from '../../../shared/tournament/timer.ts'
import { done, id, input } from '../../api/input.ts'
import type { Referee } from '../../referee/core/referee.ts'
import { giveOrder } from '../../referee/phones/master/orders.ts'
import { answerQuestion, picturesOf } from '../../referee/phones/master/questions.ts'
import { listOf, small, type Callers } from './caller.ts'

const text = z.string().max(phoneLimits.answerLength)
const key = z
  .number()
  .refine((key) => Number.isInteger(key) && key >= 0 && key <= largestKey, faultIs('requests.keyIsWhole'))
const order = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('timer'), action: z.enum(timerActions) }),
  z.strictObject({ kind: z.literal('dice'), tableId: id, text: text.nullable() }),
  z.strictObject({ kind: z.literal('key'), tableId: id, key: key.nullable() }),
  z.strictObject({ kind: z.literal(['reveal', 'end-reveal', 'next-round']) }),
  z.strictObject({ kind: z.literal('undo'), stepId: id }),
])
const reply = z.union([
  z.strictObject({ choice: z.string() }),
  z.strictObject({ playerId: id }),
  z.strictObject({ text }),
])
const pictured = z.object({ keys: listOf(z.string(), phoneLimits.inkAtOnce) })

/** How the game master's phone runs the round. */
export const masterRoutes = (referee: Referee, { caller, onlyFor }: Callers, twoAtOnce: MiddlewareHandler) =>
  new Hono()
    .use(onlyFor('camera'), small)
    .post('/orders', input('json', z.strictObject({ round: id, order })), (c) => {
      const { round, order } = c.req.valid('json')
      return done(c, giveOrder(referee, caller(c).tournamentId, round, order))
    })
    .get('/pictures', twoAtOnce, input('query', pictured), async (c) =>
      c.json(await picturesOf(referee, caller(c).tournamentId, c.req.valid('query').keys)),
    )
    .put('/questions/:key', input('json', reply), (c) =>
      done(c, answerQuestion(referee, caller(c).tournamentId, c.req.param('key'), c.req.valid('json'))),
    )
