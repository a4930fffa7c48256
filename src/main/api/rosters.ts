import { Hono } from 'hono'
import { z } from 'zod'
import { gridChoicesSchema } from '../../shared/file-grid.ts'
import { limits } from '../../shared/limits.ts'
import { previewRoster } from '../files/players.ts'
import { decodeText } from '../files/text.ts'
import { input, readBody } from './input.ts'

const roster = z.object({ text: z.string(), choices: gridChoicesSchema })

export const rosterRoutes = new Hono()
  .post('/text', async (c) => c.json(decodeText(await readBody(c.req.raw, limits.rosterBytes, 'roster'))))
  .post('/preview', input('json', roster), (c) => {
    const { text, choices } = c.req.valid('json')
    return c.json(previewRoster(text, choices))
  })
