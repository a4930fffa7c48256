import { createHash, randomBytes } from 'node:crypto'
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { beforeEach, expect, test } from 'vitest'
import { download, holdsFiles } from '../../../scripts/second-model/download.ts'
import { startHub } from './hub.ts'

const contents = { 'inference.yml': randomBytes(1000), 'inference.onnx': randomBytes(300_000) }
const model = contents['inference.onnx']
const files = Object.entries(contents).map(([name, content]) => ({
  name,
  bytes: content.length,
  sha256: createHash('sha256').update(content).digest('hex'),
}))

let parent: string
let folder: string
beforeEach(() => {
  parent = mkdtempSync(join(tmpdir(), 'strikeout-'))
  folder = join(parent, 'second')
  return () => rmSync(parent, { recursive: true })
})

test('follows the redirect, reports progress, and replaces a damaged copy', async () => {
  const hub = await startHub(({ url }, response) =>
    url.startsWith('/store/')
      ? response.end(contents[basename(url)])
      : response.writeHead(302, { location: `/store${url}` }).end(),
  )
  mkdirSync(folder)
  for (const { name } of files) writeFileSync(join(folder, name), 'damaged')
  expect(holdsFiles(folder, files)).toBe(false)

  const shares = []
  await download({ from: hub.address, files, folder, onProgress: (share) => shares.push(share) })
  expect(readFileSync(join(folder, 'inference.onnx')).equals(model)).toBe(true)
  expect(holdsFiles(folder, files)).toBe(true)
  expect(readdirSync(parent)).toEqual(['second'])
  expect(shares.length).toBeGreaterThan(2)
  expect(shares.at(-1)).toBe(1)
})

const begin = (response, then?) =>
  response.writeHead(200, { 'content-length': model.length }).write(model.subarray(0, 5000), then)

test.each([
  ['refused', (response) => response.writeHead(403).end('No'), /refused it \(403\)/],
  ['cut off', (response) => begin(response, () => response.destroy()), /cut off/],
  ['stalled', (response) => begin(response), /nothing came for 2 s/, 2],
  ['corrupt', (response) => response.end(model.toReversed()), /inference.onnx is not the published file/],
  [
    'too long, with no end',
    (response) => response.write(Buffer.concat([model, model])),
    /not the published file/,
  ],
])('leaves nothing when the second file is %s', async (_, answer, message, patienceSeconds?) => {
  const hub = await startHub(({ url }, response) =>
    url.endsWith('.yml') ? response.end(contents['inference.yml']) : answer(response),
  )
  await expect(download({ from: hub.address, files, folder, patienceSeconds })).rejects.toThrow(message)
  expect(readdirSync(parent)).toEqual([])
})

test('names a server that cannot be reached', async () => {
  const hub = await startHub(() => undefined)
  await hub.stop()
  await expect(download({ from: hub.address, files, folder })).rejects.toThrow(
    /cannot be reached \(ECONNREFUSED\)/,
  )
})
