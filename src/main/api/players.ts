import { Hono } from 'hono'
import { z } from 'zod'
import type { Referee } from '../referee/core/referee.ts'
import { historyOf, listPlayers, prepareHistory } from '../referee/records/player-record.ts'
import { renamePlayer } from '../referee/players/identity.ts'
import { erasePlayer } from '../referee/tournament/deletion.ts'
import { id, idOf, input } from './input.ts'

const renaming = z.strictObject({
  name: z.string().max(200),
  tournamentId: id.optional(),
  isSomeoneElse: z.boolean().optional(),
  isNamesake: z.boolean().optional(),
})

export const playerRoutes = (referee: Referee) =>
  new Hono()
    .get('/', input('query', z.object({ groupId: id.optional() })), async (c) => {
      const { groupId = null } = c.req.valid('query')
      await prepareHistory(referee, groupId)
      return c.json(listPlayers(referee, groupId))
    })
    .get('/:id', async (c) => {
      await prepareHistory(referee, referee.store.get('players', idOf(c)).groupId)
      return c.json(historyOf(referee, idOf(c)))
    })
    .post('/:id/erase', async (c) => c.json(await erasePlayer(referee, idOf(c))))
    .post('/:id/name', input('json', renaming), (c) =>
      c.json(renamePlayer(referee, idOf(c), c.req.valid('json'))),
    )
