import { spawn } from 'node:child_process'
import { once } from 'node:events'
import open from 'open'
import { english } from '../../shared/messages/words.ts'
import { message, type Fact } from '../../shared/messages/message.ts'
import { packageRoot } from '../resources.ts'
import { electronEnvironment, hasDisplay, obtainElectron, sandboxFlags } from './electron-runtime.ts'
import { serve } from './serve.ts'

/** A failure sooner than this means that Electron cannot run here: a missing library, or no sandbox. */
const startSeconds = 15
/** The app's own ways to end: it was closed, or it said why it could not open the data folder. */
const ownExitCodes = [0, 2]

/** Runs the desktop app to its end, or says why it cannot run. */
async function runDesktop(data?: string): Promise<Fact | undefined> {
  if (!hasDisplay()) return message('cli.noDisplay')
  const electron = obtainElectron()
  if ('obstacle' in electron) return electron.obstacle

  const started = performance.now()
  const args = [packageRoot, ...sandboxFlags(), ...(data ? [`--data=${data}`] : [])]
  const child = spawn(electron.program, args, { stdio: 'inherit', env: electronEnvironment() })
  const stop = () => child.kill()
  process.on('SIGINT', stop).on('SIGTERM', stop)
  const [code] = (await once(child, 'exit').catch(() => [1])) as [number | null]
  process.off('SIGINT', stop).off('SIGTERM', stop)

  const failed = !child.killed && !ownExitCodes.includes(code ?? 1)
  if (failed && performance.now() - started < startSeconds * 1000) return message('cli.electronFailed')
  process.exitCode = code ?? 1
  return undefined
}

/** The address is printed as well, so a machine with no browser loses nothing. */
const openBrowser = (address: string) => void open(address).catch(() => undefined)

/** Opens the desktop app, or else serves the same app to a browser. */
export async function openApp({ data }: { data?: string } = {}): Promise<void> {
  const obstacle = await runDesktop(data)
  if (!obstacle) return
  console.error(english.t('cli.runsInBrowser', { obstacle }))
  await serve({ data, onReady: hasDisplay() && process.stdout.isTTY ? openBrowser : undefined })
}
