import { Hono } from 'hono'
import encodeQR from 'qr'
import { z } from 'zod'
import { answerError } from '../../api/app.ts'
import { done, id, idOf, input } from '../../api/input.ts'
import type { Referee } from '../../referee/core/referee.ts'
import { letPlayOnPhone } from '../../referee/phones/typed-list.ts'
import { PhoneDoor } from './door.ts'

const wanted = z.strictObject({ tournamentId: id, address: z.ipv4().optional() })
const typist = z.strictObject({ tournamentId: id, playsOnPhone: z.boolean() })

/** The game master's switch. These are window routes, kept on this floor because they start a server. */
export function phoneSwitchRoutes(referee: Referee) {
  const door = new PhoneDoor(referee)
  return new Hono()
    .get('/', (c) => {
      const { networks, link } = door.status()
      return c.json({ networks, link })
    })
    .get('/code', input('query', z.object({ url: z.string().max(200) })), (c) =>
      c.json({ svg: encodeQR(c.req.valid('query').url, 'svg', { border: 4 }) }),
    )
    .put('/', input('json', wanted), (c) => {
      const { tournamentId, address } = c.req.valid('json')
      return done(c, door.switchOn(tournamentId, address))
    })
    .delete('/', (c) => done(c, door.switchOff()))
    .put('/checking', input('json', z.strictObject({ checksOwn: z.boolean() })), (c) =>
      done(c, door.letCheckOwn(c.req.valid('json').checksOwn)),
    )
    .delete('/names/:id', (c) => done(c, door.release(idOf(c))))
    .put('/names/:id/trust', (c) => done(c, door.trust(idOf(c))))
    .put('/players/:id', input('json', typist), (c) => {
      const { tournamentId, playsOnPhone } = c.req.valid('json')
      return done(c, letPlayOnPhone(referee, tournamentId, idOf(c), playsOnPhone))
    })
    .post('/camera', (c) => done(c, door.renewCamera()))
    .onError(answerError)
}

export type PhoneSwitchRoutes = ReturnType<typeof phoneSwitchRoutes>
