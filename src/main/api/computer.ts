import { Hono } from 'hono'
import { InputError } from '../../shared/input-error.ts'
import { limits } from '../../shared/limits.ts'
import { message } from '../../shared/messages/message.ts'
import { systemLocale } from '../locale.ts'
import type { Referee } from '../referee/core/referee.ts'
import { addSecondModel, viewSecondModel } from '../referee/sheets/second-model.ts'
import { done, readBody } from './input.ts'

async function readFiles(request: Request): Promise<FormData> {
  const body = await readBody(request, limits.secondModelBytes, 'model')
  return new Response(body, { headers: request.headers }).formData().catch((cause: unknown) => {
    throw new InputError(message('requests.filesCutOff'), { cause })
  })
}

/** What belongs to this computer, and to no tournament. */
export const computerRoutes = (referee: Referee) =>
  new Hono()
    .get('/locale', (c) => c.json(systemLocale()))
    .get('/second-model', (c) => c.json(viewSecondModel(referee)))
    .put('/second-model', async (c) => done(c, addSecondModel(referee, await readFiles(c.req.raw))))
