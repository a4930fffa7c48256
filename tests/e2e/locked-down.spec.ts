import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, inElectron, launchApp, temporaryFolder, test } from './support/launch.ts'

/** Stands for any other site, and counts who reaches it. */
let visits = 0
const otherSite = createServer((_, response) => response.end('another site')).on('connection', () => visits++)
let elsewhere: string

test.beforeAll(async () => {
  await once(otherSite.listen(0, '127.0.0.1'), 'listening')
  elsewhere = `http://127.0.0.1:${otherSite.address().port}/`
})
test.afterAll(() => void otherSite.close())

test('the content security policy stops inline code, eval and other sites', async () => {
  const { page } = await launchApp({ expectedErrors: /Content.Security.Policy/i })
  await page.evaluate((elsewhere) => {
    window.stopped = new Set()
    addEventListener('securitypolicyviolation', (event) =>
      stopped.add(`${event.effectiveDirective} ${event.blockedURI}`),
    )
    const add = (tag, properties) =>
      document.body.append(Object.assign(document.createElement(tag), properties))
    add('script', { textContent: 'window.ran = true' })
    add('script', { src: elsewhere })
    add('style', { textContent: 'body { color: red }' })
    add('img', { src: elsewhere })
    setTimeout('window.ran = true')
    fetch(elsewhere).catch(() => undefined)
  }, elsewhere)

  await expect
    .poll(() => page.evaluate(() => [...stopped].sort()))
    .toEqual([
      `connect-src ${elsewhere}`,
      `img-src ${elsewhere}`,
      'script-src eval',
      `script-src-elem ${elsewhere}`,
      'script-src-elem inline',
      'style-src-elem inline',
    ])
  expect(await page.evaluate(() => window.ran)).toBeUndefined()
})

test.describe('the desktop', () => {
  test.skip(!inElectron, 'A browser has protections of its own')

  test('sandboxes and isolates both windows, and keeps them on our page', async () => {
    const app = await launchApp()
    const screen = await app.secondWindow(() => app.page.evaluate(() => void window.open('#/screen')))
    const preferences = await app.electron.evaluate(({ webContents }) =>
      webContents.getAllWebContents().map((contents) => contents.getLastWebPreferences()),
    )
    const safe = {
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      webSecurity: true,
      webviewTag: false,
    }
    expect(preferences).toMatchObject([safe, safe])

    const attempts = await app.electron.evaluateHandle(({ webContents }) => {
      const seen = []
      for (const contents of webContents.getAllWebContents()) {
        contents.on('will-frame-navigate', (event) => seen.push(event.defaultPrevented))
      }
      return seen
    })
    const others = [elsewhere, 'app://other/']
    for (const page of [app.page, screen]) {
      expect(await page.evaluate(() => [typeof require, typeof process])).toEqual(['undefined', 'undefined'])
      for (const url of [...others, 'about:blank', pathToFileURL(app.dataDir).href]) {
        expect(await page.evaluate((url) => window.open(url) === null, url), url).toBe(true)
      }
      for (const url of others) {
        await page.evaluate((url) => void (location.href = url), url)
        await expect.poll(() => attempts.evaluate((seen) => seen.shift())).toBe(true)
      }
      expect(await page.evaluate(() => location.origin)).toBe('app://strikeout')
    }
    expect(app.electron.windows()).toHaveLength(2)
    expect(visits).toBe(0)
  })

  test('grants the camera and the wake lock, and nothing else', async () => {
    const { page } = await launchApp({ camera: true })
    const outcomes = await page.evaluate(async () => {
      const outcome = (asking) =>
        asking.then(
          () => 'granted',
          (error) => error.name,
        )
      return {
        camera: await outcome(navigator.mediaDevices.getUserMedia({ video: true })),
        microphone: await outcome(navigator.mediaDevices.getUserMedia({ audio: true })),
        wakeLock: await outcome(navigator.wakeLock.request('screen')),
        clipboard: await outcome(navigator.clipboard.readText()),
        notifications: await Notification.requestPermission(),
        location: (await navigator.permissions.query({ name: 'geolocation' })).state,
      }
    })
    expect(outcomes).toEqual({
      camera: 'granted',
      microphone: 'NotAllowedError',
      wakeLock: 'granted',
      clipboard: 'NotAllowedError',
      notifications: 'denied',
      location: 'denied',
    })
  })

  test('asks the network for nothing, even after typing in a checked field', async () => {
    const log = join(temporaryFolder(), 'network.json')
    const app = await launchApp({ flags: [`--log-net-log=${log}`] })
    await app.page.evaluate(() =>
      document.body.append(
        Object.assign(document.createElement('textarea'), { id: 'probe', spellcheck: true }),
      ),
    )
    await app.page.locator('#probe').pressSequentially('mispelt wrods ')
    // A request that goes round the page's policy shows that the log is being kept, and must fail too.
    const fetched = await app.electron.evaluate(
      ({ session }, url) =>
        session
          .fromPartition('probe')
          .fetch(url)
          .then(
            () => 'reached',
            (error) => error.message,
          ),
      elsewhere,
    )
    await app.quit()

    expect(fetched).toMatch(/ERR_BLOCKED_BY_CLIENT/)
    expect(
      readFileSync(log, 'utf8')
        .split('"events"')[1]
        .match(/\b(https?|wss?):\/\/[^"]+/g),
    ).toBeNull()
    expect(visits).toBe(0)
  })
})
