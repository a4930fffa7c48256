import { Hono } from 'hono'
import { streamSSE } from 'hono/streaming'
import type { Referee, RefereeEvent } from '../referee/core/referee.ts'

export const eventRoutes = (referee: Referee) =>
  new Hono().get('/', (context) =>
    streamSSE(context, async (stream) => {
      const send = (event: RefereeEvent): void => void stream.writeSSE({ data: JSON.stringify(event) })
      referee.events.on('event', send)
      // Whatever happened while the window was not listening.
      send({ kind: 'changed' })
      await new Promise<void>((resolve) => stream.onAbort(resolve))
      referee.events.off('event', send)
    }),
  )
