import { spawnSync } from 'node:child_process'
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

/** Electron's program, downloaded if need be, or why there is none. */
export function obtainElectron(): { program: string } | { obstacle: string } {
  const installer = join(electronPackage, 'install.js')
  if (!findElectron()) {
    const override = process.env.ELECTRON_OVERRIDE_DIST_PATH
    if (override) return { obstacle: `There is no Electron in ${override}` }
    if (!existsSync(installer)) return { obstacle: 'Electron is not installed' }
    console.error('Downloading Electron. This happens once.')
    spawnSync(process.execPath, [installer], { stdio: 'ignore', timeout: downloadMinutes * 60_000 })
  }
  const program = findElectron()
  return program ? { program } : { obstacle: 'Electron could not be downloaded' }
}

/** Chromium will not start as root with its sandbox on. Everyone else keeps it. */
export const sandboxFlags = (): string[] => (process.getuid?.() === 0 ? ['--no-sandbox'] : [])

/** Editors built on Electron set this in their terminals, and it turns Electron into plain Node. */
export const electronEnvironment = (): NodeJS.ProcessEnv => ({
  ...process.env,
  ELECTRON_RUN_AS_NODE: undefined,
})
