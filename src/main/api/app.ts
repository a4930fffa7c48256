import { Hono } from 'hono'
import type { ErrorHandler } from 'hono'
import { HTTPException } from 'hono/http-exception'
import { InputError } from '../../shared/input-error.ts'
import { message } from '../../shared/messages/message.ts'
import type { Referee } from '../referee/core/referee.ts'
import { describeTrouble, noteDamage } from '../referee/core/trouble.ts'
import { archiveRoutes } from './archive.ts'
import { computerRoutes } from './computer.ts'
import { dictionaryRoutes } from './dictionaries.ts'
import { eventRoutes, listChanges } from './events.ts'
import { exploreRoutes } from './explore.ts'
import { foggleRoutes } from './foggle.ts'
import { groupRoutes } from './groups.ts'
import { playerRoutes } from './players.ts'
import { progressRoutes } from './progress.ts'
import { Refusal } from './refusal.ts'
import { reportRoutes } from './reports.ts'
import { roomRoutes } from './room.ts'
import { roundRoutes, tableRoutes } from './tables.ts'
import { rosterRoutes } from './rosters.ts'
import { screenRoutes } from './screen.ts'
import { sheetRoutes } from './sheets.ts'
import { tournamentRoutes } from './tournaments.ts'
import { undoRoutes } from './undo.ts'
import { wordRoutes } from './words.ts'
import { worksheetRoutes } from './worksheets.ts'

/** The window's own routes, one line a feature. They are not offered to other programs. */
const windowRoutes = (referee: Referee) =>
  new Hono()
    .route('/computer', computerRoutes(referee))
    .route('/events', eventRoutes(referee))
    .route('/tournaments', tournamentRoutes(referee))
    .route('/tournaments', archiveRoutes(referee))
    .route('/rounds', roundRoutes(referee))
    .route('/tables', tableRoutes(referee))
    .route('/undo', undoRoutes(referee))
    .route('/foggle', foggleRoutes(referee))
    .route('/dictionaries', dictionaryRoutes(referee))
    .route('/rosters', rosterRoutes)
    .route('/players', playerRoutes(referee))
    .route('/progress', progressRoutes(referee))
    .route('/explore', exploreRoutes(referee))
    .route('/groups', groupRoutes(referee))
    .route('/reports', reportRoutes(referee))
    .route('/worksheets', worksheetRoutes(referee))
    .route('/screen', screenRoutes(referee))
    .route('/', roomRoutes(referee))
    .route('/', sheetRoutes(referee))
    .route('/', wordRoutes(referee))

export type WindowRoutes = ReturnType<typeof windowRoutes>

const statusOf = (error: Error) =>
  error instanceof Refusal ? error.status : error instanceof InputError ? 400 : 500

export const answerError: ErrorHandler = (error, context) => {
  if (error instanceof HTTPException)
    return context.json({ error: message('server.notUnderstood') }, error.status)
  if (!(error instanceof InputError)) console.error(error)
  return context.json({ error: describeTrouble(error) }, statusOf(error))
}

export const createApi = (referee: Referee): Hono =>
  new Hono()
    .use('/ui/*', listChanges(referee))
    .route('/ui', windowRoutes(referee))
    .onError((error, context) => {
      noteDamage(referee, error)
      return answerError(error, context)
    })
