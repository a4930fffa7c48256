import { Hono } from 'hono'
import encodeQR from 'qr'
import { z } from 'zod'
import { answerError } from '../../api/app.ts'
import { done, id, input } from '../../api/input.ts'
import type { Referee } from '../../referee/core/referee.ts'
import { PhoneDoor } from './door.ts'

const wanted = z.strictObject({ tournamentId: id, address: z.ipv4().optional() })

/** The game master's switch. These are window routes, kept on this floor because they start a server. */
export function phoneSwitchRoutes(referee: Referee) {
  const door = new PhoneDoor(referee)
  return new Hono()
    .get('/', (c) => {
      const { networks, link } = door.status()
      return c.json({ networks, link: link && { ...link, code: encodeQR(link.url, 'svg', { border: 4 }) } })
    })
    .put('/', input('json', wanted), (c) => {
      const { tournamentId, address } = c.req.valid('json')
      return done(c, door.switchOn(tournamentId, address))
    })
    .delete('/', (c) => done(c, door.switchOff()))
    .onError(answerError)
}

export type PhoneSwitchRoutes = ReturnType<typeof phoneSwitchRoutes>
