import { Hono } from 'hono'
import { z } from 'zod'
import { limits } from '../../shared/limits.ts'
import { decodeText } from '../files/text.ts'
import type { Referee } from '../referee/core/referee.ts'
import { cancelReading, readAgain, unpackAgain } from '../referee/sheets/jobs.ts'
import { handInPhoto } from '../referee/sheets/photos.ts'
import { addMissedEntry, joinEntry, splitEntry } from '../referee/sheets/second-look.ts'
import {
  assignSheet,
  assignSheets,
  dismissQuery,
  handInList,
  prejudgeList,
  removeSheet,
} from '../referee/sheets/sheets.ts'
import { removeUpload } from '../referee/sheets/uploads.ts'
import { done, id, idOf, input, readBody } from './input.ts'

const listBytes = 4 * 2 ** 20
const photo = z.object({
  name: z.string().max(300),
  playerId: id.optional(),
  anyTable: z.stringbool().optional(),
})
const player = z.object({ playerId: id })
const owners = z
  .array(z.strictObject({ sheetId: id, playerId: id }))
  .min(1)
  .max(2000)
const answered = z.strictObject({ kind: z.enum(['twin', 'name', 'table', 'mixed']) })
const point = z.strictObject({ x: z.number().min(0), y: z.number().min(0) })

export const sheetRoutes = (referee: Referee) =>
  new Hono()
    .post('/tables/:id/photos', input('query', photo), async (c) => {
      const { name, playerId = null, anyTable } = c.req.valid('query')
      const bytes = await readBody(c.req.raw, limits.photoBytes, 'photo')
      return done(c, handInPhoto(referee, idOf(c), { name, bytes }, playerId, anyTable ? 'room' : 'table'))
    })
    .post('/tables/:id/lists', input('query', player), async (c) => {
      const list = decodeText(await readBody(c.req.raw, listBytes, 'list'))
      const { playerId } = c.req.valid('query')
      await prejudgeList(referee, idOf(c), playerId, list)
      return done(c, handInList(referee, idOf(c), playerId, list))
    })
    .post('/tables/:id/cancel', (c) => done(c, cancelReading(referee, idOf(c))))
    .put('/sheets/:id/player', input('json', player), (c) =>
      done(c, assignSheet(referee, idOf(c), c.req.valid('json').playerId)),
    )
    .post('/sheets/players', input('json', owners), (c) =>
      done(c, assignSheets(referee, c.req.valid('json'))),
    )
    .post('/sheets/:id/keep', input('json', answered), (c) =>
      done(c, dismissQuery(referee, idOf(c), c.req.valid('json').kind)),
    )
    .post('/sheets/:id/read', (c) => done(c, readAgain(referee, idOf(c))))
    .delete('/sheets/:id', (c) => done(c, removeSheet(referee, idOf(c))))
    .post('/uploads/:id/read', (c) => done(c, unpackAgain(referee, idOf(c))))
    .delete('/uploads/:id', (c) => done(c, removeUpload(referee, idOf(c))))
    .post('/sheets/:id/missed', input('json', point), async (c) => {
      const { x, y } = c.req.valid('json')
      return c.json(await addMissedEntry(referee, idOf(c), x, y))
    })
    .post('/entries/:id/split', async (c) => c.json(await splitEntry(referee, idOf(c))))
    .post('/entries/:id/join', async (c) => c.json(await joinEntry(referee, idOf(c))))
    .get('/photos/:hash', async (c) =>
      c.body(await referee.photos.read(c.req.param('hash')), 200, {
        'content-type': 'image/jpeg',
        'cache-control': 'private, max-age=31536000, immutable',
      }),
    )
