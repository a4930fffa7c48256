import { Hono } from 'hono'
import { z } from 'zod'
import { InputError } from '../../shared/input-error.ts'
import { limits } from '../../shared/limits.ts'
import { localeAmong } from '../../shared/messages/catalogues.ts'
import { message } from '../../shared/messages/message.ts'
import { wordsIn } from '../../shared/messages/words.ts'
import { systemLocale } from '../locale.ts'
import type { Referee } from '../referee/core/referee.ts'
import { addSecondModel, viewSecondModel } from '../referee/sheets/second-model.ts'
import { done, input, readBody } from './input.ts'

async function readFiles(request: Request): Promise<FormData> {
  const body = await readBody(request, limits.secondModelBytes, 'model')
  return new Response(body, { headers: request.headers }).formData().catch((cause: unknown) => {
    throw new InputError(message('requests.filesCutOff'), { cause })
  })
}

function speak(referee: Referee, locale: string): void {
  referee.words = wordsIn(localeAmong([locale]))
  referee.events.emit('words')
}

/** What belongs to this computer, and to no tournament. */
export const computerRoutes = (referee: Referee) =>
  new Hono()
    .get('/locale', (c) => c.json(systemLocale()))
    .put('/words', input('json', z.object({ locale: z.string().max(40) })), (c) =>
      done(c, speak(referee, c.req.valid('json').locale)),
    )
    .get('/second-model', (c) => c.json(viewSecondModel(referee)))
    .put('/second-model', async (c) => done(c, addSecondModel(referee, await readFiles(c.req.raw))))
