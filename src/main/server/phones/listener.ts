import { once } from 'node:events'
import { createServer } from 'node:http'
import type { Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { getRequestListener } from '@hono/node-server'
import type { Hono } from 'hono'
import { InputError } from '../../../shared/input-error.ts'
import { limits } from '../../../shared/limits.ts'
import { message } from '../../../shared/messages/message.ts'

/** Tried first, because a phone remembers its player by address and port. */
const usualPort = 4417
/** A browser opens up to six. */
const mostConnections = 6 * limits.playersInRoom + 100
const idleMilliseconds = 120_000

export interface Listener {
  address: string
  /** With the port. */
  host: string
  close(): void
}

async function bind(address: string, port: number): Promise<Server> {
  const server = createServer({ headersTimeout: 20_000 }).setTimeout(idleMilliseconds)
  server.maxConnections = mostConnections
  await once(server.listen(port, address), 'listening')
  return server
}

/** Serves a site on one of this machine's addresses, never on all of them. */
export async function listenAt(address: string, makeSite: (host: string) => Hono): Promise<Listener> {
  const server = await bind(address, usualPort)
    .catch(() => bind(address, 0))
    .catch(({ code = '' }: NodeJS.ErrnoException) => {
      throw new InputError(message('server.cannotListen', { address, errorCode: code }))
    })
  const host = `${address}:${(server.address() as AddressInfo).port}`
  const close = (): void => server.close().closeAllConnections()
  try {
    server.on('request', getRequestListener(makeSite(host).fetch, { overrideGlobalObjects: false }))
  } catch (error) {
    close()
    throw error
  }
  return { address, host, close }
}
