import { globSync, readFileSync } from 'node:fs'
import { resourcePath } from '../../src/main/resources.ts'
import { expect, inElectron, launchApp, test, type App } from './support/launch.ts'
import { button, listOf, photo, pickFiles, startTournament, typeBoard } from './support/play.ts'

test.skip(!inElectron || process.platform === 'win32', 'Needs a utility process, and signals to send it')

const readerPid = ({ electron }: App) =>
  electron.evaluate(({ app }) => app.getAppMetrics().find(({ name }) => name === 'Strikeout reader')?.pid)

test('the desktop outlives its reader, starts another, and takes that along when it quits', async () => {
  const app = await launchApp()
  const { page } = app
  await startTournament(page, ['North', 'East'])
  await typeBoard(page)
  const sheet = photo('north.jpg', readFileSync(resourcePath('sample', 'north.jpg')))
  await pickFiles(page, () => page.keyboard.press('p'), [sheet])
  await expect(listOf(page, 'North')).toContainText(/\d+ words/, { timeout: 120_000 })

  // Frozen first, so that it is sure to die in the middle of the job.
  const first = await readerPid(app)
  process.kill(first, 'SIGSTOP')
  await page.evaluate(() => fetch('/ui/sheets/1/read', { method: 'POST' }))
  process.kill(first, 'SIGKILL')
  await expect(page.getByText('The reader stopped unexpectedly')).toBeVisible()

  await button(page, 'Read again').click()
  await expect.poll(async () => (await readerPid(app)) ?? first).not.toBe(first)
  const second = await readerPid(app)
  await app.quit()
  await expect.poll(() => isRunning(second)).toBe(false)
})

test('the thread that makes backups loads from a package', async () => {
  test.skip(
    !process.env.STRIKEOUT_PACKAGED,
    'The first backup is slow to come, and only an archive can hide it',
  )
  const { page, dataDir } = await launchApp()
  await startTournament(page, ['North', 'East'])
  await expect.poll(() => globSync('backups/*', { cwd: dataDir }), { timeout: 90_000 }).not.toEqual([])
})

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch {
    return false
  }
}
