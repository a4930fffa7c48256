import { Hono, type MiddlewareHandler } from 'hono'
import { z } from 'zod'
import { phoneLimits } from '../../../shared/phone.ts'
import { done, id, idOf, input } from '../../api/input.ts'
import type { Referee } from '../../referee/core/referee.ts'
import { exploreAs } from '../../referee/explore/explore.ts'
import { answerOwnInk, cropOwnInk } from '../../referee/phones/own-ink.ts'
import { meaningFor, ownHighlight, ownMissed, revealedTable } from '../../referee/phones/own-result.ts'
import { changeList } from '../../referee/phones/typed-list.ts'
import { listOf, small, type Callers } from './caller.ts'

const text = z.string().max(phoneLimits.answerLength)
const name = z.strictObject({ playerId: id.nullable() })
const inkQuery = z.object({ entries: listOf(id, phoneLimits.inkAtOnce) })
const answer = z.strictObject({ text: text.nullable() })
const listChange = z.strictObject({ round: id, text: text.optional(), isTakenBack: z.boolean().optional() })

/** What a phone does under a player's name. */
export function playerRoutes(referee: Referee, { caller, onlyFor }: Callers, twoAtOnce: MiddlewareHandler) {
  const asPlayer = onlyFor('player')
  return new Hono()
    .put('/name', asPlayer, small, input('json', name), (c) => {
      const { link, phone } = caller(c)
      return done(c, link.claim(phone, c.req.valid('json').playerId))
    })
    .put('/list', asPlayer, small, input('json', listChange), (c) => {
      const { link, phone } = caller(c)
      return done(c, changeList(referee, link.checkerAt(phone), c.req.valid('json')))
    })
    .get('/ink', asPlayer, twoAtOnce, input('query', inkQuery), async (c) => {
      const { link, phone } = caller(c)
      return c.json(await cropOwnInk(referee, link.checkerOf(phone), c.req.valid('query').entries))
    })
    .put('/entries/:id', asPlayer, small, input('json', answer), (c) => {
      const { link, phone } = caller(c)
      const settlement = { id: idOf(c), ...c.req.valid('json') }
      return done(c, answerOwnInk(referee, link.checkerOf(phone), settlement))
    })
    .get('/explore', asPlayer, twoAtOnce, async (c) => {
      const { link, phone, tournamentId } = caller(c)
      const playerId = link.playerOf(phone)
      return c.json(await exploreAs(referee, revealedTable(referee, tournamentId, playerId), playerId))
    })
    .get('/meaning', asPlayer, input('query', z.object({ word: text })), async (c) => {
      const { link, phone, tournamentId } = caller(c)
      const playerId = link.playerOf(phone)
      const tableId = revealedTable(referee, tournamentId, playerId)
      return c.json(await meaningFor(referee, tableId, playerId, c.req.valid('query').word))
    })
    .get('/highlight', asPlayer, async (c) => {
      const { link, phone, tournamentId } = caller(c)
      return c.json({ said: await ownHighlight(referee, tournamentId, link.playerOf(phone)) })
    })
    .get('/missed', asPlayer, async (c) => {
      const { link, phone, tournamentId } = caller(c)
      return c.json(await ownMissed(referee, tournamentId, link.playerOf(phone)))
    })
}
