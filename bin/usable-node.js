import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'

/** SQLite's binding needs Node-API 10, and crashes an older Node without a message. */
export const runsTheApp = () => Number(process.versions.napi) >= 10

/** The program of the optional `node` package, if that package's install script could fetch one. */
export function packagedNode() {
  try {
    const folder = dirname(createRequire(import.meta.url).resolve('node/package.json'))
    const program = join(folder, 'bin', process.platform === 'win32' ? 'node.exe' : 'node')
    return existsSync(program) ? program : undefined
  } catch {
    return undefined
  }
}

/** @param {string} oldest */
export const askForNode = (oldest) =>
  `Strikeout needs Node ${oldest} or a current release, and could not fetch one in place of this ${process.version}. ` +
  'Install it from nodejs.org.'
