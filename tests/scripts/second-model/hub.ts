import { once } from 'node:events'
import { createServer, type RequestListener } from 'node:http'
import { onTestFinished } from 'vitest'

/** A stand-in for the publisher's server, on this machine. */
export async function startHub(answer: RequestListener) {
  const requests: string[] = []
  const server = createServer((request, response) => {
    requests.push(request.url)
    answer(request, response)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const stop = () => new Promise((resolve) => server.close(resolve).closeAllConnections())
  onTestFinished(async () => void (await stop()))
  return { address: `http://127.0.0.1:${server.address().port}`, requests, stop }
}
