import { getConnInfo } from '@hono/node-server/conninfo'
import type { Context, MiddlewareHandler } from 'hono'
import type { Message } from '../../../shared/messages/message.ts'

const minute = 60_000

type DeviceOf = (c: Context) => string

export const addressOf: DeviceOf = (c) => getConnInfo(c).remote.address ?? ''

/** Lets each device through so many times a minute. The counts start afresh together, so they cannot pile up. */
export function perMinute(deviceOf: DeviceOf, most: number, error: Message): MiddlewareHandler {
  const counts = new Map<string, number>()
  let endsAt = 0
  return async (c, next) => {
    const now = Date.now()
    if (now >= endsAt) {
      counts.clear()
      endsAt = now + minute
    }
    const device = deviceOf(c)
    const count = (counts.get(device) ?? 0) + 1
    counts.set(device, count)
    if (count <= most) return next()
    return c.json({ error }, 429, { 'Retry-After': String(Math.ceil((endsAt - now) / 1000)) })
  }
}

/** Keeps one device from taking every turn. */
export function atOnce(deviceOf: DeviceOf, most: number, error: Message): MiddlewareHandler {
  const running = new Set<{ device: string }>()
  return async (c, next) => {
    const request = { device: deviceOf(c) }
    const others = [...running].filter(({ device }) => device === request.device)
    if (others.length >= most) return c.json({ error }, 429)
    running.add(request)
    await next().finally(() => running.delete(request))
  }
}

/** Runs jobs for as long as there are places for them. The rest wait in order. */
export function takeTurns(
  places: number,
): <Result>(job: () => Promise<Result>, size?: number) => Promise<Result> {
  const waiting: { size: number; start: () => void }[] = []
  let free = places
  return async (job, size = 1) => {
    if (waiting.length === 0 && size <= free) free -= size
    else await new Promise<void>((start) => waiting.push({ size, start }))
    try {
      return await job()
    } finally {
      free += size
      while (waiting[0] && waiting[0].size <= free) {
        free -= waiting[0].size
        waiting.shift()!.start()
      }
    }
  }
}
