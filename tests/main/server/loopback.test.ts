import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { request, type IncomingMessage } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { Hono } from 'hono'
import { afterAll, describe, expect, test } from 'vitest'
import { serveOnLoopback } from '../../../src/main/server/loopback.ts'
import { securityHeaders } from '../../../src/main/server/security-headers.ts'
import { staticFiles } from '../../../src/main/server/static-files.ts'
import { InputError } from '../../../src/shared/input-error.ts'

const folder = mkdtempSync(join(tmpdir(), 'strikeout-'))
const pages = join(folder, 'pages')
mkdirSync(join(pages, 'assets'), { recursive: true })
writeFileSync(join(pages, 'index.html'), 'the page')
writeFileSync(join(pages, 'other.html'), 'private')
writeFileSync(join(pages, 'assets', 'app.js'), 'the script')
writeFileSync(join(folder, 'private.txt'), 'private')

const start = (port = 0) =>
  serveOnLoopback(
    (guards) =>
      new Hono()
        .use(securityHeaders, ...guards, staticFiles('index.html', pages))
        .all('/ui/route', (c) => c.text('the route')),
    port,
  )

const server = await start()
const { origin, port, searchParams } = new URL(server.address)
const token = searchParams.get('token')
const cookie = `strikeout-${port}=${token}`

afterAll(async () => {
  await server.close()
  rmSync(folder, { recursive: true })
})

/** Not `fetch`, which tidies paths and will not set Host. */
async function ask(path: string, headers = {}, method = 'GET') {
  const response = await new Promise<IncomingMessage>((resolve, reject) =>
    request({ host: '127.0.0.1', port, path, method, headers }, resolve).on('error', reject).end(),
  )
  return { status: response.statusCode, headers: response.headers, body: await text(response) }
}

describe('the token', () => {
  test('is traded for a cookie that scripts cannot read, and leaves the address', async () => {
    const { status, headers } = await ask(`/?token=${token}`)
    expect([status, headers.location]).toEqual([303, '/'])
    expect(headers['set-cookie']).toEqual([`${cookie}; Path=/; HttpOnly; SameSite=Lax`])
    expect((await ask('/', { cookie })).body).toBe('the page')
  })

  test('lets a program in as a bearer token', async () => {
    expect((await ask('/ui/route', { authorization: `Bearer ${token}` }, 'POST')).body).toBe('the route')
  })

  test.each([
    ['/', {}],
    ['/assets/app.js', {}],
    ['/ui/route', {}],
    ['/?token=', {}],
    [`/?token=${token}x`, {}],
    ['/ui/route', { cookie: `${cookie}x` }],
    ['/ui/route', { authorization: 'Bearer wrong' }],
  ])('is needed (case %#)', async (path, headers) => {
    const answer = await ask(path, headers)
    expect(answer.status).toBe(401)
    expect(answer.headers['set-cookie']).toBeUndefined()
  })

  test('and its cookie belong to one server', async () => {
    const second = await start()
    const theirs = (await fetch(second.address, { redirect: 'manual' })).headers
      .get('set-cookie')
      .split(';')[0]
    await second.close()
    expect(theirs.split('=')[0]).not.toBe(cookie.split('=')[0])
    expect((await ask('/', { cookie: theirs })).status).toBe(401)
    expect((await ask('/', { cookie: `${theirs}; ${cookie}` })).status).toBe(200)
  })
})

test.each([
  ['its own origin', { origin, 'sec-fetch-site': 'same-origin' }, 200],
  ['localhost', { host: `localhost:${port}`, origin: `http://localhost:${port}` }, 200],
  ['another host name', { host: `games.example:${port}` }, 403],
  ['a host name that starts like ours', { host: `127.0.0.1.example:${port}` }, 403],
  ['another origin', { origin: 'http://games.example' }, 403],
  ['another port', { origin: 'http://127.0.0.1:1' }, 403],
  ['a hidden origin', { origin: 'null' }, 403],
  ["another port's image tag", { 'sec-fetch-site': 'same-site' }, 403],
])('a request with the cookie from %s', async (_, headers, status) => {
  for (const method of ['GET', 'POST']) {
    expect((await ask('/ui/route', { cookie, ...headers }, method)).status).toBe(status)
  }
})

test('serves assets with their type, under the content security policy', async () => {
  const { body, headers } = await ask('/assets/app.js', { cookie })
  expect(body).toBe('the script')
  expect(headers['content-type']).toMatch(/^text\/javascript/)
  expect(headers['content-security-policy']).toMatch(/^default-src 'none'; script-src 'self';/)
  expect(headers['content-security-policy']).not.toMatch(/unsafe|http|\*/)
})

test.each([
  '/other.html',
  '/../private.txt',
  '/assets/..%2f..%2fprivate.txt',
  '/assets/..%5c..%5cprivate.txt',
  '/assets',
])('serves no file for %s', async (path) => expect((await ask(path, { cookie })).status).toBe(404))

test('names a port that is taken or impossible', async () => {
  await expect(start(Number(port))).rejects.toThrow(`Port ${port} is in use`)
  for (const bad of [-1, 65536, 1.5, NaN]) await expect(start(bad)).rejects.toThrow(InputError)
})
