import { Hono } from 'hono'
import { z } from 'zod'
import { largestKey } from '../../shared/games/foggle/variants/variant.ts'
import { editionNames, foggleGames, games } from '../../shared/games/names.ts'
import { limits } from '../../shared/limits.ts'
import { ruleOptionsSchema as options } from '../../shared/rules.ts'
import type { Referee } from '../referee/core/referee.ts'
import { listWorksheets } from '../referee/worksheets/list.ts'
import { handInPile } from '../referee/worksheets/pile.ts'
import { addWorksheet, dealPrepared, draftBoard, draftGrid } from '../referee/worksheets/prepare.ts'
import { done, id, idOf, input, readBody } from './input.ts'

const name = z.string().max(200)
const edition = z.enum(editionNames)
const number = z.int().min(0).max(largestKey).optional()

const boardWish = z.strictObject({ text: z.string().max(100_000), edition, dictionary: name, options })
const gridWish = z.strictObject({ game: z.enum(foggleGames), solutions: z.int().min(1).max(999), options })
const prepared = z.strictObject({
  dice: z.object({ game: z.enum(games), board: z.string().max(2000), key: number, start: number }),
  options,
})
const worksheet = z.strictObject({
  name,
  groupId: id.nullable(),
  memberIds: z.array(id).max(10_000),
  players: z.string().max(100_000),
  newGroup: name,
  edition,
  dictionary: name,
  options,
  prepared,
})

export const worksheetRoutes = (referee: Referee) =>
  new Hono()
    .get('/', input('query', z.object({ most: id })), (c) =>
      c.json(listWorksheets(referee, c.req.valid('query').most)),
    )
    .post('/', input('json', worksheet), (c) => c.json(addWorksheet(referee, c.req.valid('json'))))
    .post('/board', input('json', boardWish), async (c) =>
      c.json(await draftBoard(referee, c.req.valid('json'))),
    )
    .post('/grid', input('json', gridWish), async (c) => c.json(await draftGrid(c.req.valid('json'))))
    .put('/rounds/:id', input('json', prepared), (c) =>
      done(c, dealPrepared(referee, idOf(c), c.req.valid('json'))),
    )
    .post('/photos', input('query', z.object({ name: z.string().max(300) })), async (c) => {
      const bytes = await readBody(c.req.raw, limits.photoBytes, 'photo')
      return c.json(await handInPile(referee, { name: c.req.valid('query').name, bytes }))
    })
