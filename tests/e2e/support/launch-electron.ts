import { _electron } from '@playwright/test'
import { electronEnvironment, findElectron, sandboxFlags } from '../../../src/main/cli/electron-runtime.ts'
import { packageRoot } from '../../../src/main/resources.ts'
import type { Door } from './launch.ts'

/** The program and arguments that start the desktop app: a packaged one, or the checkout's. */
export function desktopCommand(dataDir: string): [string, string[]] {
  const packaged = process.env.STRIKEOUT_PACKAGED
  const args = [...sandboxFlags(), `--data=${dataDir}`]
  return packaged ? [packaged, args] : [findElectron()!, [packageRoot, ...args]]
}

/**
 * Playwright hangs if it attaches in the middle of a window's first load. When it finds Electron itself, it holds
 * the app back until it has attached. A package cannot be held back, so that gets a second try.
 */
function launch(dataDir: string, flags: string[]) {
  const [executablePath, args] = desktopCommand(dataDir)
  const options = { args: [...args, ...flags], env: electronEnvironment() }
  if (!process.env.STRIKEOUT_PACKAGED) return _electron.launch(options)
  const attempt = () => _electron.launch({ ...options, executablePath, timeout: 60_000 })
  return attempt().catch(attempt)
}

export async function launchInElectron(dataDir: string, flags: string[]): Promise<Door> {
  const electron = await launch(dataDir, flags)
  electron.process().stderr?.on('data', (text) => process.env.STRIKEOUT_E2E_LOG && process.stderr.write(text))
  const page = await electron.firstWindow()
  await page.waitForURL('app://strikeout/**')
  await electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setContentSize(1280, 720))

  return {
    page,
    electron,
    async saveDownload(trigger, file) {
      const watch = await electron.evaluateHandle(({ session }, file) => {
        const done = new Promise<string>((resolve, reject) => {
          session.defaultSession.once('will-download', (_, item) => {
            const name = item.getFilename()
            item.setSavePath(file)
            item.once('done', (_, state) =>
              state === 'completed' ? resolve(name) : reject(new Error(state)),
            )
          })
        })
        return { done }
      }, file)
      await trigger()
      return watch.evaluate(({ done }) => done)
    },
    close: () => electron.close(),
  }
}
