import { finished } from 'node:stream/promises'
import type { HttpBindings } from '@hono/node-server'
import type { MiddlewareHandler } from 'hono'

/**
 * Holds an answer back until the whole upload has come, and throws the unread part away. Safari reads no
 * answer while it is still sending, so it would show an early refusal as a broken connection.
 */
export function readToEnd(mostBytes: number): MiddlewareHandler {
  return async (c, next) => {
    await next()
    const { incoming } = c.env as HttpBindings
    // A browser always declares a file's length.
    const length = Number(incoming.headers['content-length'])
    if (incoming.complete || !(length <= mostBytes)) return
    // A route that gave up half way has left its listener, which would pause the stream again.
    incoming.removeAllListeners('data').resume()
    await finished(incoming).catch(() => {})
  }
}
