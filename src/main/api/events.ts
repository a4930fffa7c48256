import { Hono } from 'hono'
import type { MiddlewareHandler } from 'hono'
import { streamSSE } from 'hono/streaming'
import type { LedgerChange } from '../../shared/ledger-change.ts'
import { changesHeader } from '../../shared/ledger-change.ts'
import type { Referee, RefereeEvent } from '../referee/core/referee.ts'

export const eventRoutes = (referee: Referee) =>
  new Hono().get('/', (context) =>
    streamSSE(context, async (stream) => {
      const send = (event: RefereeEvent): void => void stream.writeSSE({ data: JSON.stringify(event) })
      referee.events.on('event', send)
      await stream.writeSSE({ event: 'listening', data: '{}' })
      await new Promise<void>((resolve) => stream.onAbort(resolve))
      referee.events.off('event', send)
    }),
  )

/** A header stays small. The event stream brings the earlier changes of a long command. */
const changesListed = 8

/** Lets the window that sent a command wait for just the views that it changed. */
export const listChanges =
  (referee: Referee): MiddlewareHandler =>
  async (context, next) => {
    if (context.req.method === 'GET') return next()
    const changes: LedgerChange[] = []
    const note = (event: RefereeEvent): unknown => event.kind === 'changed' && changes.push(event)
    referee.events.on('event', note)
    await next().finally(() => referee.events.off('event', note))
    context.header(changesHeader, JSON.stringify(changes.slice(-changesListed)))
  }
