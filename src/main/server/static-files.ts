import { readdirSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { MiddlewareHandler } from 'hono'
import { getMimeType } from 'hono/utils/mime'
import { builtPath } from '../resources.ts'

/**
 * Serves one built page at `/`, and the pages' assets. A request only picks from a list made
 * beforehand, so no part of it ever becomes a path.
 */
export function staticFiles(page: string, folder = builtPath('renderer')): MiddlewareHandler {
  const files = new Map([['/', join(folder, page)]])
  for (const name of readdirSync(join(folder, 'assets'))) {
    files.set(`/assets/${name}`, join(folder, 'assets', name))
  }

  return async (c, next) => {
    const file = files.get(c.req.path)
    if (!file || !['GET', 'HEAD'].includes(c.req.method)) return next()
    return c.body(await readFile(file), 200, {
      'Content-Type': getMimeType(file) ?? 'application/octet-stream',
      // An asset's name holds the hash of its content.
      'Cache-Control': c.req.path === '/' ? 'no-store' : 'max-age=31536000, immutable',
    })
  }
}
