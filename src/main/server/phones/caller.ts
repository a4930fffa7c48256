import type { Context, MiddlewareHandler } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import { z } from 'zod'
import { message } from '../../../shared/messages/message.ts'
import { phoneKeyHeader } from '../../../shared/phone.ts'
import { Refusal } from '../../api/refusal.ts'
import { hashOf } from '../../files/hash.ts'
import type { Handset } from '../../referee/phones/handset.ts'
import type { PhoneLink } from './link.ts'

/** Gives the link that a token opens, or throws the answer for a token that opens none. */
export type Admit = (token: string | undefined) => { link: PhoneLink; isCamera: boolean }

export const key = z.string().regex(/^[0-9a-f]{32}$/)
export const small = bodyLimit({ maxSize: 2000 })

/** A list in a query, parted by commas. */
export const listOf = <Item extends z.ZodType>(item: Item, most: number) =>
  z
    .string()
    .transform((list): unknown => list.split(','))
    .pipe(z.array(item).max(most))

/** A phone makes up its own key. Only the hash is kept, since that goes into the ledger with its photos. */
export function phoneOf(c: Context): string {
  const given = key.safeParse(c.req.header(phoneKeyHeader))
  if (!given.success) throw new Refusal(401, message('phones.pageOutOfDate'))
  return hashOf(Buffer.from(given.data)).slice(0, 32)
}

export function callersOf(admit: Admit) {
  /** Asked again after each wait, since the link may have ended meanwhile. */
  function caller(c: Context): Handset & { link: PhoneLink } {
    const { link, isCamera } = admit(c.req.header('Authorization')?.replace(/^Bearer /i, ''))
    return { link, ...link.handsetOf(phoneOf(c), isCamera) }
  }
  const onlyFor =
    (holder: 'camera' | 'player'): MiddlewareHandler =>
    (c, next) => {
      if (caller(c).isCamera === (holder === 'camera')) return next()
      throw new Refusal(403, message('phones.notWithThisLink'))
    }
  return { caller, onlyFor }
}

export type Callers = ReturnType<typeof callersOf>
