import { Hono } from 'hono'
import { z } from 'zod'
import { gridChoicesSchema } from '../../shared/file-grid.ts'
import { languageNames } from '../../shared/languages/names.ts'
import { limits } from '../../shared/limits.ts'
import { faultIs } from '../../shared/messages/schema-fault.ts'
import { listDictionaries } from '../referee/core/dictionaries.ts'
import type { Referee } from '../referee/core/referee.ts'
import { retireDictionary } from '../referee/words/choices.ts'
import {
  addImportFile,
  cancelImport,
  finishImport,
  importProgress,
  previewDraft,
  startImport,
} from '../referee/words/imports.ts'
import { done, input, readBody } from './input.ts'

const named = z.object({ name: z.string().max(1000) })
const choices = gridChoicesSchema
  .extend({ keepCapitalised: z.boolean(), keepCapitals: z.boolean(), language: z.enum(languageNames) })
  .partial()
const labelled = z.object({
  label: z.string().trim().max(80).refine(Boolean, faultIs('requests.nameTheList')),
})

/** Word lists come as uploads: no route reads a path that a client names. */
export const dictionaryRoutes = (referee: Referee) =>
  new Hono()
    .get('/', (c) => c.json(listDictionaries(referee)))
    .delete('/:hash', (c) => done(c, retireDictionary(referee, c.req.param('hash'))))
    .post('/imports', (c) => c.json({ id: startImport(referee) }))
    .post('/imports/:id/files', input('query', named), async (c) => {
      const bytes = await readBody(c.req.raw, limits.wordListBytes, 'word-list')
      return done(c, addImportFile(referee, c.req.param('id'), { ...c.req.valid('query'), bytes }))
    })
    .post('/imports/:id/preview', input('json', choices), async (c) =>
      c.json(await previewDraft(referee, c.req.param('id'), c.req.valid('json'))),
    )
    .get('/imports/:id/progress', (c) => c.json({ share: importProgress(referee, c.req.param('id')) }))
    .post('/imports/:id/finish', input('json', labelled), async (c) =>
      c.json(await finishImport(referee, c.req.param('id'), c.req.valid('json').label)),
    )
    .delete('/imports/:id', (c) => done(c, cancelImport(referee, c.req.param('id'))))
