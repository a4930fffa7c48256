import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createInterface } from 'node:readline'
import { electronEnvironment } from '../../src/main/cli/electron-runtime.ts'
import { startServe } from '../support/serve.ts'
import { desktopCommand } from './support/launch-electron.ts'
import { expect, inElectron, launchApp, temporaryFolder, test } from './support/launch.ts'

test('a download link saves the file and leaves the page where it was', async () => {
  const app = await launchApp()
  const source = await app.page.evaluate(() => document.querySelector('script[src]').src)
  const { name, file } = await app.download(() =>
    app.page.evaluate(
      (href) => Object.assign(document.createElement('a'), { href, download: 'saved.js' }).click(),
      source,
    ),
  )
  expect(name).toBe('saved.js')
  expect(readFileSync(file, 'utf8')).toBe(
    await app.page.evaluate(async (url) => (await fetch(url)).text(), source),
  )
  await expect(app.page).toHaveTitle(/Strikeout/)
})

test.describe('the desktop', () => {
  test.skip(!inElectron, 'These are about its windows')

  const launchAgain = (dataDir: string) => spawn(...desktopCommand(dataDir), { env: electronEnvironment() })

  test('leaves undo, redo and paste to the page', async () => {
    test.skip(process.platform === 'darwin', 'Text fields need the Edit menu there')
    const { electron } = await launchApp()
    const keys = await electron.evaluate(({ Menu }) =>
      Menu.getApplicationMenu()
        .items.flatMap((menu) => menu.submenu.items)
        .map((item) => item.accelerator ?? item.getDefaultRoleAccelerator() ?? ''),
    )
    expect(keys).toContain('F11')
    expect(keys.filter((key) => /\+[ZYV]$/i.test(key))).toEqual([])
  })

  test('brings the window forward on a second launch, and frees the folder when it is closed', async () => {
    const app = await launchApp()
    const mainWindow = await app.electron.browserWindow(app.page)
    await mainWindow.evaluate((window) => window.hide())
    expect(await once(launchAgain(app.dataDir), 'exit')).toEqual([0, null])
    await expect.poll(() => mainWindow.evaluate((window) => window.isVisible())).toBe(true)
    await expect(startServe(app.dataDir)).rejects.toThrow(/already running/)

    await app.secondWindow(() => app.page.evaluate(() => void window.open('#/screen')))
    const exit = once(app.electron.process(), 'exit')
    await mainWindow.evaluate((window) => void setTimeout(() => window.close()))
    expect(await exit).toEqual([0, null])
    await (await startServe(app.dataDir)).stop()
  })

  test('says why it cannot open a folder that `serve` is using', async () => {
    const dataDir = temporaryFolder()
    const server = await startServe(dataDir)
    const desktop = launchAgain(dataDir)
    let message: string
    for await (message of createInterface(desktop.stderr)) if (message.includes(dataDir)) break
    // It is waiting for its dialog to be answered.
    desktop.kill('SIGKILL')
    await server.stop()
    expect(message).toMatch(/^Strikeout is already running/)
  })
})
