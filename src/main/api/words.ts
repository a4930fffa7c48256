import { Hono } from 'hono'
import { z } from 'zod'
import { languageNames } from '../../shared/languages/names.ts'
import { limits } from '../../shared/limits.ts'
import { decisions } from '../../shared/round.ts'
import { languageInPlay } from '../referee/core/dictionaries.ts'
import { addHouseWord, listHouseWords, removeHouseWord } from '../referee/words/house-words.ts'
import { lookUpWord } from '../referee/words/lookup.ts'
import type { Referee } from '../referee/core/referee.ts'
import { done, id, input } from './input.ts'

const word = z.string().max(limits.entryLength)
const lookup = z.object({ word, tournamentId: id.optional(), tableId: id.optional() })
const language = z.enum(languageNames).optional()
const houseWord = z.strictObject({ word, decision: z.enum(decisions), note: z.string().max(1000), language })

export const wordRoutes = (referee: Referee) =>
  new Hono()
    .get('/lookup', input('query', lookup), (c) => {
      const { word, ...where } = c.req.valid('query')
      return c.json(lookUpWord(referee, word, where))
    })
    .get('/house-words', (c) => c.json(listHouseWords(referee)))
    .get('/house-words/language', (c) => c.json(languageInPlay(referee)))
    .post('/house-words', input('json', houseWord), (c) => {
      const { word, decision, note, language } = c.req.valid('json')
      return done(c, addHouseWord(referee, word, decision, note, language))
    })
    .delete('/house-words/:word', input('query', z.object({ language })), (c) =>
      done(c, removeHouseWord(referee, c.req.param('word'), c.req.valid('query').language)),
    )
