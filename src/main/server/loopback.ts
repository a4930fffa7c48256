import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { getRequestListener } from '@hono/node-server'
import type { Hono, MiddlewareHandler } from 'hono'
import { InputError } from '../../shared/input-error.ts'
import { message } from '../../shared/messages/message.ts'
import { sameOriginOnly, tokenOnly } from './guards.ts'
import { readToEnd } from './read-to-end.ts'

const host = '127.0.0.1'
/** Tried first, because a browser keeps preferences and the camera permission by port. */
const usualPort = 4416

export interface Loopback {
  /** With the token. */
  address: string
  close(): Promise<void>
}

async function listen(port: number): Promise<Server> {
  if (!Number.isInteger(port) || port < 0 || port > 65535) {
    throw new InputError(message('server.portOutOfRange'))
  }
  const server = createServer()
  try {
    await once(server.listen(port, host), 'listening')
    return server
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException
    if (code === 'EADDRINUSE') throw new InputError(message('server.portInUse', { port }))
    if (code === 'EACCES') throw new InputError(message('server.portReserved', { port }))
    throw error
  }
}

/** Serves a site to this machine alone. Without a port it takes the usual one, or else any that is free. */
export async function serveOnLoopback(
  makeSite: (guards: MiddlewareHandler[]) => Hono,
  wantedPort?: number,
): Promise<Loopback> {
  const server = await (wantedPort === undefined
    ? listen(usualPort).catch(() => listen(0))
    : listen(wantedPort))
  const { port } = server.address() as AddressInfo
  const token = randomBytes(24).toString('base64url')
  const close = async () => {
    const closed = once(server.close(), 'close')
    // Event streams never end by themselves.
    server.closeAllConnections()
    await closed
  }

  try {
    const site = makeSite([sameOriginOnly(port), tokenOnly(token, port), readToEnd(Infinity)])
    server.on('request', getRequestListener(site.fetch, { overrideGlobalObjects: false }))
  } catch (error) {
    await close()
    throw error
  }
  return { address: `http://${host}:${port}/?token=${token}`, close }
}
