import { spawnSync, type SpawnSyncReturns } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { packageRoot } from '../resources.ts'

const electronPackage = join(packageRoot, 'node_modules', 'electron')
const downloadMinutes = 10

export const hasDisplay = (): boolean =>
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)

/** Electron's program, if it is on this machine. Asking the `electron` package would start a download. */
export function findElectron(): string | undefined {
  const pathFile = join(electronPackage, 'path.txt')
  const name = existsSync(pathFile) ? readFileSync(pathFile, 'utf8') : 'electron'
  const program = join(process.env.ELECTRON_OVERRIDE_DIST_PATH || join(electronPackage, 'dist'), name)
  return existsSync(program) ? program : undefined
}

/** Why a download failed, from what its installer printed: the first line that names an error. */
export function downloadFailure({
  error,
  stderr,
}: Pick<SpawnSyncReturns<string>, 'error' | 'stderr'>): string {
  const isLate = (error as NodeJS.ErrnoException | undefined)?.code === 'ETIMEDOUT'
  const printed = /^\w*Error\b[^:\n]*: (.+)/m.exec(stderr ?? '')?.[1]?.trim()
  const reason = isLate ? `it took over ${downloadMinutes} minutes` : (error?.message ?? printed)
  // This is all that Node says, whether the name, the connection or the certificate failed.
  const plain =
    reason === 'fetch failed' ? 'no connection to its server: check the network or the proxy' : reason
  return `Electron could not be downloaded${plain ? ` (${plain})` : ''}`
}

/** Electron's program, downloaded if need be, or why there is none. */
export function obtainElectron(): { program: string } | { obstacle: string } {
  const found = findElectron()
  if (found) return { program: found }
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH
  if (override) return { obstacle: `There is no Electron in ${override}` }
  const installer = join(electronPackage, 'install.js')
  if (!existsSync(installer)) return { obstacle: 'Electron is not installed' }

  console.error('Downloading Electron. This happens once.')
  const outcome = spawnSync(process.execPath, [installer], {
    stdio: ['ignore', 'ignore', 'pipe'],
    encoding: 'utf8',
    timeout: downloadMinutes * 60_000,
  })
  const program = findElectron()
  return program ? { program } : { obstacle: downloadFailure(outcome) }
}

/** Chromium will not start as root with its sandbox on. Everyone else keeps it. */
export const sandboxFlags = (): string[] => (process.getuid?.() === 0 ? ['--no-sandbox'] : [])

/** Editors built on Electron set this in their terminals, and it turns Electron into plain Node. */
export const electronEnvironment = (): NodeJS.ProcessEnv => ({
  ...process.env,
  ELECTRON_RUN_AS_NODE: undefined,
})
