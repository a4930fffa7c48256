import { Hono } from 'hono'
import { z } from 'zod'
import { InputError } from '../../shared/input-error.ts'
import { limits } from '../../shared/limits.ts'
import { decisions } from '../../shared/round.ts'
import type { ImportFile } from '../dictionary/import.ts'
import {
  importDictionary,
  listDictionaries,
  retireDictionary,
  summariseImport,
} from '../referee/core/dictionaries.ts'
import { addHouseWord, listHouseWords, removeHouseWord } from '../referee/words/house-words.ts'
import { lookUpWord } from '../referee/words/lookup.ts'
import type { Referee } from '../referee/core/referee.ts'
import { done, input, readBody } from './input.ts'
import { place } from './undo.ts'

const word = z.string().max(limits.entryLength)
const lookup = place.extend({ word })
const houseWord = z.strictObject({ word, decision: z.enum(decisions), note: z.string().max(1000) })
const label = z.object({ label: z.string().trim().min(1, 'Give the word list a name').max(80) })

/** Word lists come as uploads: no route reads a path that a client names. */
async function uploadedFiles(request: Request): Promise<ImportFile[]> {
  const body = await readBody(request, limits.wordListBytes, 'word list')
  const form = await new Response(body, { headers: request.headers }).formData().catch((cause: unknown) => {
    throw new InputError('The word list did not arrive whole. Choose it again.', { cause })
  })
  const files = form.getAll('file').filter((file) => typeof file !== 'string')
  return Promise.all(files.map(async (file) => ({ name: file.name, bytes: await file.bytes() })))
}

export const wordRoutes = (referee: Referee) =>
  new Hono()
    .get('/lookup', input('query', lookup), (c) => {
      const { word, ...where } = c.req.valid('query')
      return c.json(lookUpWord(referee, word, where))
    })
    .get('/dictionaries', (c) => c.json(listDictionaries(referee)))
    .post('/dictionaries/preview', async (c) => c.json(summariseImport(await uploadedFiles(c.req.raw))))
    .post('/dictionaries', input('query', label), async (c) =>
      c.json(importDictionary(referee, c.req.valid('query').label, await uploadedFiles(c.req.raw))),
    )
    .delete('/dictionaries/:hash', (c) => done(c, retireDictionary(referee, c.req.param('hash'))))
    .get('/house-words', (c) => c.json(listHouseWords(referee)))
    .post('/house-words', input('json', houseWord), (c) => {
      const { word, decision, note } = c.req.valid('json')
      return done(c, addHouseWord(referee, word, decision, note))
    })
    .delete('/house-words/:word', (c) => done(c, removeHouseWord(referee, c.req.param('word'))))
