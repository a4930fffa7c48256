import { Hono } from 'hono'
import { z } from 'zod'
import { editionNames, families } from '../../shared/games/names.ts'
import { ruleOptionsSchema } from '../../shared/rules.ts'
import { arrangementSchema } from '../../shared/tournament/arrangement.ts'
import { goalSchema } from '../../shared/tournament/goal.ts'
import { mostExtraSeconds } from '../../shared/tournament/timer.ts'
import { readerNames } from '../reader/reader.ts'
import { withdrawRuling } from '../referee/rulings/rulings.ts'
import { deleteTournament, eraseTournament } from '../referee/tournament/deletion.ts'
import { changeEntrant, joinLate, rememberedPlayers } from '../referee/tournament/players.ts'
import type { Referee } from '../referee/core/referee.ts'
import { listRulings } from '../referee/rulings/effects.ts'
import { startRound } from '../referee/tournament/rounds.ts'
import { startSample } from '../referee/tournament/sample.ts'
import { viewSoFar } from '../referee/tournament/so-far.ts'
import { listTournaments, prepareList } from '../referee/records/tournament-list.ts'
import { viewTournament } from '../referee/tournament/tournament-view.ts'
import { changeSettings, playAgain, startTournament } from '../referee/tournament/tournaments.ts'
import { done, id, idOf, input } from './input.ts'

const name = z.string().max(200)

const settings = z
  .strictObject({
    name,
    goal: goalSchema,
    arrangement: arrangementSchema,
    dictionary: name,
    options: ruleOptionsSchema,
    reader: z.enum(readerNames),
  })
  .partial()

const newTournament = settings.extend({
  players: z.string().max(100_000),
  groupId: id.nullish(),
  memberIds: z.array(id).max(10_000).optional(),
  newGroup: name.optional(),
  family: z.enum(families).optional(),
  edition: z.enum(editionNames).optional(),
  referee: name.optional(),
  teams: z.record(name, name).optional(),
})

const entrantChange = z
  .strictObject({
    playing: z.boolean(),
    minLength: z.number().int().min(2).max(36).nullable(),
    extraSeconds: z.int().min(1).max(mostExtraSeconds).nullable(),
    keepsShared: z.boolean(),
  })
  .partial()

const page = z.object({ search: name.optional(), skip: z.coerce.number().int().min(0).optional() })

export const tournamentRoutes = (referee: Referee) =>
  new Hono()
    .get('/', input('query', page), async (c) => {
      const { search, skip } = c.req.valid('query')
      await prepareList(referee, search, skip)
      return c.json(listTournaments(referee, search, skip))
    })
    .post('/', input('json', newTournament), (c) => c.json(startTournament(referee, c.req.valid('json'))))
    .get('/remembered', (c) => c.json(rememberedPlayers(referee)))
    .post('/sample', async (c) => c.json(await startSample(referee)))
    .get('/:id', (c) => c.json(viewTournament(referee, idOf(c))))
    .patch('/:id', input('json', settings), (c) =>
      c.json({ message: changeSettings(referee, idOf(c), c.req.valid('json')) }),
    )
    .delete('/:id', (c) => done(c, deleteTournament(referee, idOf(c))))
    .post('/:id/erase', async (c) => c.json(await eraseTournament(referee, idOf(c))))
    .get('/:id/so-far', (c) => c.json(viewSoFar(referee, idOf(c))))
    .post('/:id/again', (c) => c.json(playAgain(referee, idOf(c))))
    .post('/:id/rounds', (c) => c.json(startRound(referee, idOf(c))))
    .get('/:id/rulings', async (c) => c.json(await listRulings(referee, idOf(c))))
    .delete('/:id/rulings/:rulingId', (c) => done(c, withdrawRuling(referee, idOf(c, 'rulingId'))))
    .post('/:id/players', input('json', z.strictObject({ name })), (c) =>
      done(c, joinLate(referee, idOf(c), c.req.valid('json').name)),
    )
    .patch('/:id/players/:playerId', input('json', entrantChange), (c) =>
      done(c, changeEntrant(referee, idOf(c), idOf(c, 'playerId'), c.req.valid('json'))),
    )
