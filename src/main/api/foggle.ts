import { Hono } from 'hono'
import { z } from 'zod'
import { largestKey } from '../../shared/games/foggle/variants/variant.ts'
import { mostLaterRows } from '../../shared/games/foggle/variants/lure.ts'
import { cornerCells } from '../../shared/games/foggle/dice/grid.ts'
import { foggleGames, sides } from '../../shared/games/names.ts'
import { faultIs } from '../../shared/messages/schema-fault.ts'
import { chooseGame } from '../referee/games/foggle/choose-game.ts'
import { rollKeys, setGrid, setSeat, setTargets } from '../referee/games/foggle/setup.ts'
import { missedOf, reachOf } from '../referee/games/foggle/solutions.ts'
import type { Referee } from '../referee/core/referee.ts'
import { done, id, idOf, input } from './input.ts'

const key = z
  .number()
  .refine((key) => Number.isInteger(key) && key >= 0 && key <= largestKey, faultIs('requests.keyIsWhole'))
const number = key.nullable()
const givenKey = z.strictObject({ tableId: id, playerId: id.optional(), key })
const game = z.strictObject({ game: z.enum(foggleGames), keys: z.array(givenKey).optional() })
const grid = z.strictObject({ text: z.string().max(2000).nullable() })
const targets = z
  .strictObject({ key: number, start: number, corner: z.literal(cornerCells), firstToFinish: id.nullable() })
  .partial()
const roll = z.strictObject({ digits: z.number().int().min(1).max(12) })
const row = z.array(z.int().min(0).max(9)).refine(({ length }) => length === 4, faultIs('requests.rowOfFour'))
const rows = z.array(row).refine(({ length }) => length <= mostLaterRows, faultIs('requests.threeMoreRows'))
const seat = z.strictObject({ key: number, side: z.enum(sides), rows }).partial()

/** Each `:id` is a table's. */
export const foggleRoutes = (referee: Referee) =>
  new Hono()
    .put('/:id/game', input('json', game), (c) => {
      const { game, keys } = c.req.valid('json')
      return c.json({ wanted: chooseGame(referee, idOf(c), game, keys) })
    })
    .put('/:id/grid', input('json', grid), (c) =>
      done(c, setGrid(referee, idOf(c), c.req.valid('json').text)),
    )
    .patch('/:id/targets', input('json', targets), (c) =>
      done(c, setTargets(referee, idOf(c), c.req.valid('json'))),
    )
    .post('/:id/roll', input('json', roll), (c) =>
      done(c, rollKeys(referee, idOf(c), c.req.valid('json').digits)),
    )
    .patch('/:id/seats/:playerId', input('json', seat), (c) =>
      done(c, setSeat(referee, idOf(c), idOf(c, 'playerId'), c.req.valid('json'))),
    )
    .get('/:id/reach', async (c) => c.json(await reachOf(referee, idOf(c))))
    .get('/:id/missed', async (c) => c.json(await missedOf(referee, idOf(c))))
