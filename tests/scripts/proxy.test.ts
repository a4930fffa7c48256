import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { connect, createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, onTestFinished, test } from 'vitest'
import { proxyVariables } from '../../scripts/proxy/variables.js'
import { packageRoot } from '../../src/main/resources.ts'
import { startHub } from './second-model/hub.ts'

/** Speaks HTTP's CONNECT and SOCKS5, and leads to the stand-in hub whatever it is asked for. */
async function startProxy() {
  const hub = await startHub((_, response) => response.writeHead(403).end())
  const spoken: string[] = []
  const server = createServer(async (client) => {
    client.on('error', () => {})
    const [greeting] = await once(client, 'data')
    const isSocks = greeting[0] === 5
    if (isSocks) {
      client.write(Buffer.of(5, 0))
      await once(client, 'data')
    }
    spoken.push(isSocks ? 'socks' : 'http')
    client.write(isSocks ? Buffer.of(5, 0, 0, 1, 0, 0, 0, 0, 0, 0) : 'HTTP/1.1 200 OK\r\n\r\n')
    const onward = connect(Number(new URL(hub.address).port), '127.0.0.1').on('error', () => {})
    client.pipe(onward).pipe(client)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  return { hub, spoken, host: `127.0.0.1:${server.address().port}` }
}

const withoutProxies = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/proxy/i.test(name)),
)

const node = (args: string[], env: object) =>
  promisify(execFile)(process.execPath, args, { cwd: packageRoot, env: { ...withoutProxies, ...env } }).catch(
    (failure) => failure,
  )

const fetchHub = [
  '--import',
  './scripts/proxy/use.js',
  '--eval',
  'fetch(process.env.HUB).then((r) => console.log(r.status))',
]

test.each([
  ['http_proxy', 'http://', ['http']],
  ['HTTP_PROXY', '', ['http']],
  ['http_proxy', 'socks5h://', ['socks']],
  ['ALL_PROXY', 'socks5://', ['socks']],
  ['npm_config_proxy', 'http://', ['http']],
])('a download goes through %s=%shost:port', async (name, scheme, expected) => {
  const { hub, spoken, host } = await startProxy()
  expect((await node(fetchHub, { HUB: hub.address, [name]: scheme + host })).stdout).toContain('403')
  expect(spoken).toEqual(expected)
})

test('no_proxy is obeyed, and a proxy that cannot be used stops the download', async () => {
  const { hub, spoken, host } = await startProxy()
  await node(fetchHub, { HUB: hub.address, http_proxy: host, no_proxy: '127.0.0.1' })
  const { code, stderr } = await node(fetchHub, { HUB: hub.address, http_proxy: `ftp://me:secret@${host}` })
  expect([code, spoken, hub.requests.length]).toEqual([1, [], 1])
  expect(stderr).toMatch(/the proxy is not an http/)
  expect(stderr).not.toContain('secret')
})

test('Electron’s installer obeys it too', async () => {
  const { hub, spoken, host } = await startProxy()
  const cache = mkdtempSync(join(tmpdir(), 'strikeout-'))
  onTestFinished(() => rmSync(cache, { recursive: true }))
  const { stderr } = await node(
    [
      '--import',
      './scripts/proxy/use.js',
      '--eval',
      `import('@electron/get').then((get) => get.download('1.0.0', { cacheRoot: process.env.CACHE }))`,
    ],
    {
      http_proxy: `socks5h://${host}`,
      ELECTRON_MIRROR: `${hub.address}/`,
      CACHE: cache,
    },
  )
  expect(stderr).toContain('403')
  expect(spoken).toContain('socks')
})

test('https has a proxy of its own, or else shares that of http', () => {
  expect(proxyVariables({ https_proxy: 'socks5h://a:1', HTTP_PROXY: 'b:2' })).toMatchObject({
    HTTPS_PROXY: 'socks5://a:1',
    http_proxy: 'http://b:2',
  })
  expect(proxyVariables({ http_proxy: 'b:2' }).https_proxy).toBe('http://b:2')
  expect(new Set(Object.values(proxyVariables({})))).toEqual(new Set(['']))
})
