import { spawnSync, type SpawnSyncReturns } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { english } from '../../shared/messages/words.ts'
import { packageRoot } from '../resources.ts'

const { t } = english
const electronPackage = join(packageRoot, 'node_modules', 'electron')
const programNames: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'Electron.app/Contents/MacOS/Electron',
  win32: 'electron.exe',
}
const downloadMinutes = 10

export const hasDisplay = (): boolean =>
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)

/** Electron's program, if it is on this machine. Asking the `electron` package would start a download. */
export function findElectron(): string | undefined {
  const name = programNames[process.platform] ?? 'electron'
  const program = join(process.env.ELECTRON_OVERRIDE_DIST_PATH || join(electronPackage, 'dist'), name)
  return existsSync(program) ? program : undefined
}

/** Why a download failed, from what its installer printed: the first line that names an error. */
export function downloadFailure({
  error,
  stderr,
}: Pick<SpawnSyncReturns<string>, 'error' | 'stderr'>): string {
  if ((error as NodeJS.ErrnoException | undefined)?.code === 'ETIMEDOUT')
    return t('cli.electronTookTooLong', { minutes: downloadMinutes })
  const reason = error?.message ?? /^\w*Error\b[^:\n]*: (.+)/m.exec(stderr ?? '')?.[1]?.trim()
  // This is all that Node says, whether the name, the connection or the certificate failed.
  if (reason === 'fetch failed') return t('cli.electronUnreachable')
  return reason ? t('cli.electronNotDownloadedBecause', { reason }) : t('cli.electronNotDownloaded')
}

/** Electron's program, downloaded if need be, or why there is none. */
export function obtainElectron(): { program: string } | { obstacle: string } {
  const found = findElectron()
  if (found) return { program: found }
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH
  if (override) return { obstacle: t('cli.electronNotInFolder', { folder: override }) }
  const installer = join(electronPackage, 'install.js')
  if (!existsSync(installer)) return { obstacle: t('cli.electronNotInstalled') }

  console.error(t('cli.downloadingElectron'))
  // Only a clone has Electron's package, so the script is there too.
  const useProxy = pathToFileURL(join(packageRoot, 'scripts', 'proxy', 'use.js')).href
  const outcome = spawnSync(process.execPath, ['--import', useProxy, installer], {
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
