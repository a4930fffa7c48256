import { Hono } from 'hono'
import { InputError } from '../../shared/input-error.ts'
import { limits } from '../../shared/limits.ts'
import { message } from '../../shared/messages/message.ts'
import type { Referee } from '../referee/core/referee.ts'
import { fileStem } from '../reports/report-file.ts'
import { attachment } from './attachment.ts'
import { checkLength, idOf } from './input.ts'

/** Their code is loaded when it is first needed, since it would slow every launch. */
export const archiveRoutes = (referee: Referee) =>
  new Hono()
    .get('/:id/archive', async (c) => {
      const { exportTournament } = await import('../referee/archive/export.ts')
      const { name, zip } = await exportTournament(referee, idOf(c))
      return attachment(`${fileStem(name)}.strikeout`, 'application/octet-stream', zip)
    })
    .post('/import', async (c) => {
      const { body } = c.req.raw
      checkLength(c.req.raw, limits.archiveBytes, 'file')
      if (!body) throw new InputError(message('requests.emptyFile'))
      const { importTournament } = await import('../referee/archive/import.ts')
      return c.json(await importTournament(referee, body))
    })
