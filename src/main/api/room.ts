import { Hono } from 'hono'
import { z } from 'zod'
import { limits } from '../../shared/limits.ts'
import { seatingMethods } from '../../shared/tournament/arrangement.ts'
import type { Referee } from '../referee/core/referee.ts'
import { movePlayer, seatArrival } from '../referee/room/moves.ts'
import { closeReadyTables, viewRoom } from '../referee/room/room-view.ts'
import { renameTeam, setTeams } from '../referee/room/teams.ts'
import { reseat } from '../referee/tournament/rounds.ts'
import { done, id, idOf, input } from './input.ts'

const seating = z.strictObject({ method: z.enum(seatingMethods) })
const move = z.union([
  z.strictObject({ playerId: id, tableId: id.nullable() }),
  z.strictObject({ playerId: id, swapWith: id }),
])
const team = z.string().max(200)
const teams = z.array(z.strictObject({ playerId: id, team: team.nullable() })).max(limits.playersInRoom)
const renaming = z.strictObject({ from: team, to: team })

export const roomRoutes = (referee: Referee) =>
  new Hono()
    .get('/rounds/:id/room', (c) => c.json(viewRoom(referee, idOf(c))))
    .post('/rounds/:id/seating', input('json', seating), (c) =>
      done(c, reseat(referee, idOf(c), c.req.valid('json').method)),
    )
    .post('/rounds/:id/moves', input('json', move), (c) =>
      done(c, movePlayer(referee, idOf(c), c.req.valid('json'))),
    )
    .post('/rounds/:id/arrivals', input('json', z.strictObject({ playerId: id })), (c) =>
      done(c, seatArrival(referee, idOf(c), c.req.valid('json').playerId)),
    )
    .post('/rounds/:id/close-ready', (c) => done(c, closeReadyTables(referee, idOf(c))))
    .put('/tournaments/:id/teams', input('json', teams), (c) =>
      done(c, setTeams(referee, idOf(c), c.req.valid('json'))),
    )
    .post('/tournaments/:id/teams/rename', input('json', renaming), (c) => {
      const { from, to } = c.req.valid('json')
      return done(c, renameTeam(referee, idOf(c), from, to))
    })
