import { Hono } from 'hono'
import { z } from 'zod'
import { separators } from '../../shared/regional.ts'
import type { Referee } from '../referee/core/referee.ts'
import { deleteGroup, listGroups, moveTournament, previewMove, saveGroup } from '../referee/groups/groups.ts'
import { leagueCsv, leagueOf } from '../referee/groups/league.ts'
import { attachment } from './attachment.ts'
import { done, id, idOf, input } from './input.ts'
import { span } from './span.ts'

const change = z.strictObject({
  name: z.string().max(200),
  joining: z.string().max(100_000),
  leavingIds: z.array(id).max(10_000),
})
const move = z.strictObject({ tournamentId: id, groupId: id.optional() })

export const groupRoutes = (referee: Referee) =>
  new Hono()
    .get('/', (c) => c.json(listGroups(referee)))
    .post('/', input('json', change), (c) => c.json(saveGroup(referee, null, c.req.valid('json'))))
    .get('/moves', input('query', move), (c) => {
      const { tournamentId, groupId = null } = c.req.valid('query')
      return c.json(previewMove(referee, tournamentId, groupId))
    })
    .post('/moves', input('json', move), (c) => {
      const { tournamentId, groupId = null } = c.req.valid('json')
      return done(c, moveTournament(referee, tournamentId, groupId))
    })
    .put('/:id', input('json', change), (c) => c.json(saveGroup(referee, idOf(c), c.req.valid('json'))))
    .delete('/:id', (c) => done(c, deleteGroup(referee, idOf(c))))
    .get('/:id/league', input('query', span), async (c) =>
      c.json(await leagueOf(referee, idOf(c), c.req.valid('query'))),
    )
    .get('/:id/league.csv', input('query', span.extend({ separator: z.enum(separators) })), async (c) => {
      const { separator, ...wanted } = c.req.valid('query')
      const { name, type, bytes } = await leagueCsv(referee, idOf(c), wanted, separator)
      return attachment(name, type, bytes)
    })
