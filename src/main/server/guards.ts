import { createHash, timingSafeEqual } from 'node:crypto'
import type { MiddlewareHandler } from 'hono'
import { getCookie, setCookie } from 'hono/cookie'
import { refuseInWords } from './refuse-in-words.ts'

const loopbackNames = ['127.0.0.1', 'localhost']

/** Refuses a name that someone has pointed at this machine, and any request made by another site's page. */
export function sameOriginOnly(port: number): MiddlewareHandler {
  const hosts = loopbackNames.map((name) => new URL(`http://${name}:${port}`).host)
  return async (c, next) => {
    const host = c.req.header('Host') ?? ''
    if (!hosts.includes(host)) return refuseInWords(c, 403, 'server.onlyPrintedAddress')

    const origin = c.req.header('Origin')
    // An image or a link sends no Origin, and the cookie goes with it from any port of this machine.
    const fromElsewhere = ['same-site', 'cross-site'].includes(c.req.header('Sec-Fetch-Site') ?? '')
    if ((origin !== undefined && origin !== `http://${host}`) || (fromElsewhere && c.req.path !== '/')) {
      return refuseInWords(c, 403, 'server.noOtherSites')
    }
    return next()
  }
}

const digest = (text: string) => createHash('sha256').update(text).digest()

/** Takes as long for a near miss as for a wild one. */
export const isSameToken = (given: string | undefined, token: string): boolean =>
  given !== undefined && timingSafeEqual(digest(given), digest(token))

/** A browser trades the token in the printed address for a cookie. A program sends it as a bearer token. */
export function tokenOnly(token: string, port: number): MiddlewareHandler {
  // Browsers share cookies between ports, so each server needs a name of its own.
  const cookie = `strikeout-${port}`
  return async (c, next) => {
    if (c.req.path === '/' && isSameToken(c.req.query('token'), token)) {
      setCookie(c, cookie, token, { httpOnly: true, sameSite: 'Lax' })
      return c.redirect('/', 303)
    }
    const bearer = c.req.header('Authorization')?.match(/^Bearer (.+)$/i)?.[1]
    if (isSameToken(bearer ?? getCookie(c, cookie), token)) return next()
    return refuseInWords(c, 401, 'server.openWholeAddress')
  }
}
