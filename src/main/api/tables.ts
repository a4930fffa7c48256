import { Hono } from 'hono'
import { z } from 'zod'
import { limits } from '../../shared/limits.ts'
import { decisions } from '../../shared/round.ts'
import { ruleOptionsSchema } from '../../shared/rules.ts'
import { timerActions } from '../../shared/tournament/timer.ts'
import { rulingScopes } from '../ledger/rows.ts'
import { boardWords } from '../referee/games/boggle/board-words.ts'
import { setBoard } from '../referee/games/boggle/set-board.ts'
import { answerOtherTray } from '../referee/games/boggle/tray.ts'
import { setSitting } from '../referee/room/moves.ts'
import { setCheckEverything, settleEntries } from '../referee/sheets/entries.ts'
import { handInNothing } from '../referee/sheets/sheets.ts'
import type { Referee } from '../referee/core/referee.ts'
import { viewReveal } from '../referee/screen/screen-view.ts'
import { endReveal, startReveal } from '../referee/table/reveal.ts'
import { viewTable } from '../referee/table/table-view.ts'
import { closeTable } from '../referee/table/tables.ts'
import { rule } from '../referee/rulings/rulings.ts'
import { cancelRound, runTimer, setRoundOptions } from '../referee/tournament/rounds.ts'
import { done, id, idOf, input } from './input.ts'

const text = z.string().max(limits.entryLength)
const settlements = z.array(z.strictObject({ id, text: text.nullable() })).min(1)
const ruling = z.strictObject({
  entryId: id,
  decision: z.enum(decisions),
  scope: z.enum(rulingScopes),
  note: z.string().max(1000).optional(),
  meant: text.optional(),
})
const board = z.strictObject({ text: z.string().nullable(), checked: z.array(z.int()).optional() })
const trayAnswer = z.strictObject({ isTaken: z.boolean() })
const timer = z.strictObject({ action: z.enum(timerActions) })
const sitting = z.strictObject({ playerId: id, playing: z.boolean() })
const checking = z.strictObject({ everything: z.boolean() })
const closing = z.strictObject({ provisionally: z.boolean() })

export const tableRoutes = (referee: Referee) =>
  new Hono()
    .get('/:id', (c) => c.json(viewTable(referee, idOf(c))))
    .get('/:id/words', (c) => c.json(boardWords(referee, idOf(c))))
    .put('/:id/board', input('json', board), (c) => {
      const { text, checked } = c.req.valid('json')
      return done(c, setBoard(referee, idOf(c), text, checked))
    })
    .post('/:id/other-tray', input('json', trayAnswer), (c) =>
      done(c, answerOtherTray(referee, idOf(c), c.req.valid('json').isTaken)),
    )
    .put('/:id/sitting', input('json', sitting), (c) => {
      const { playerId, playing } = c.req.valid('json')
      return done(c, setSitting(referee, idOf(c), playerId, playing))
    })
    .post('/:id/nothing', input('json', z.strictObject({ playerId: id })), (c) =>
      done(c, handInNothing(referee, idOf(c), c.req.valid('json').playerId)),
    )
    .post('/:id/settle', input('json', settlements), (c) =>
      done(c, settleEntries(referee, idOf(c), c.req.valid('json'))),
    )
    .put('/:id/checking', input('json', checking), (c) =>
      done(c, setCheckEverything(referee, idOf(c), c.req.valid('json').everything)),
    )
    .get('/:id/reveal', (c) => c.json(viewReveal(referee, idOf(c))))
    .post('/:id/reveal', (c) => done(c, startReveal(referee, idOf(c))))
    .delete('/:id/reveal', (c) => done(c, endReveal(referee, idOf(c))))
    .post('/:id/rulings', input('json', ruling), (c) => done(c, rule(referee, idOf(c), c.req.valid('json'))))
    .post('/:id/close', input('json', closing), (c) =>
      done(c, closeTable(referee, idOf(c), c.req.valid('json').provisionally)),
    )

export const roundRoutes = (referee: Referee) =>
  new Hono()
    .delete('/:id', (c) => done(c, cancelRound(referee, idOf(c))))
    .put('/:id/options', input('json', ruleOptionsSchema), (c) =>
      done(c, setRoundOptions(referee, idOf(c), c.req.valid('json'))),
    )
    .post('/:id/timer', input('json', timer), (c) =>
      done(c, runTimer(referee, idOf(c), c.req.valid('json').action)),
    )
