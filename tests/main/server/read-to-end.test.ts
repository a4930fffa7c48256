import { once } from 'node:events'
import { createServer, request } from 'node:http'
import { getRequestListener } from '@hono/node-server'
import { Hono } from 'hono'
import { expect, onTestFinished, test } from 'vitest'
import { readToEnd } from '../../../src/main/server/read-to-end.ts'

const half = Buffer.alloc(2 ** 21)

/** Sends half an upload, and the rest only once the route has refused it. */
async function upload(path: string, mostBytes: number) {
  const { promise: isRefused, resolve } = Promise.withResolvers()
  let wasWhole: boolean
  const site = new Hono()
    .use(async (c, next) => (await next(), void (wasWhole = c.env.incoming.complete)), readToEnd(mostBytes))
    .post('*', async (c) => {
      if (c.req.path === '/half-read') await c.req.raw.body.getReader().read()
      resolve(null)
      return c.text('No.', 403)
    })
  const server = createServer(getRequestListener(site.fetch, { overrideGlobalObjects: false }))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  const headers = { 'content-length': 2 * half.length }
  const call = request({ host: '127.0.0.1', port: server.address().port, method: 'POST', path, headers })
  const answer = once(
    call.on('error', () => {}),
    'response',
  )
  call.write(half)
  await isRefused
  call.end(half)
  return { status: (await answer)[0].statusCode, wasWhole }
}

test.each(['/unread', '/half-read'])('an upload that is refused %s is answered at its end', async (path) => {
  expect(await upload(path, Infinity)).toEqual({ status: 403, wasWhole: true })
})

test('one that is far too long is not waited for', async () => {
  expect(await upload('/unread', 1000)).toEqual({ status: 403, wasWhole: false })
})
