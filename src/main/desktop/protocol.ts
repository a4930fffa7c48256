import { protocol } from 'electron'
import type { Hono } from 'hono'

const scheme = 'app'
export const home = `${scheme}://strikeout/`

/** Chromium hands over addresses in their canonical form, so a prefix settles the origin. */
export const isOurs = (url: string): boolean => url.startsWith(home)

/** The page itself, on any of its screens, rather than a route or an asset. */
export const isOurPage = (url: string): boolean => isOurs(url) && new URL(url).pathname === '/'

/** Must run before Electron is ready. */
export function registerScheme(): void {
  const privileges = { standard: true, secure: true, supportFetchAPI: true, stream: true, codeCache: true }
  protocol.registerSchemesAsPrivileged([{ scheme, privileges }])
}

/** The window reaches the routes without a port, a preload script or IPC. */
export function mountSite(site: Hono): void {
  protocol.handle(scheme, (request) =>
    isOurs(request.url) ? site.fetch(request) : new Response(null, { status: 404 }),
  )
}
