import { execFile } from 'node:child_process'
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, onTestFinished, test } from 'vitest'
import { packageRoot } from '../../src/main/resources.ts'
import { startHub } from './second-model/hub.ts'

const readJson = (file: string) => JSON.parse(readFileSync(join(packageRoot, file), 'utf8'))

/** The real scripts, in a checkout that has nothing left to install or build. */
function builtCheckout() {
  const root = mkdtempSync(join(tmpdir(), 'strikeout-'))
  onTestFinished(() => rmSync(root, { recursive: true }))
  for (const path of [
    'bin',
    'scripts',
    'src/main/resources.ts',
    'src/main/rename.ts',
    'package-lock.json',
    'electron.vite.config.ts',
  ]) {
    cpSync(join(packageRoot, path), join(root, path), { recursive: true })
  }
  const { type, scripts } = readJson('package.json')
  writeFileSync(join(root, 'package.json'), JSON.stringify({ type, scripts }))
  for (const folder of ['resources', 'out']) mkdirSync(join(root, folder))
  for (const name of ['undici', 'stubborn-fs', 'stubborn-utils'])
    cpSync(join(packageRoot, 'node_modules', name), join(root, 'node_modules', name), { recursive: true })
  writeFileSync(join(root, 'out', '.built'), '')
  return root
}

/** Rejects unless the program succeeds. */
const node = (cwd: string, args: string[], env = {}) =>
  promisify(execFile)(process.execPath, args, {
    cwd,
    env: {
      ...process.env,
      STRIKEOUT_SETTING_UP: '',
      STRIKEOUT_SECOND_MODEL: '',
      NO_PROXY: '127.0.0.1',
      ...env,
    },
  })

test('a refused download costs one line, and is tried again only after a week', async () => {
  const hub = await startHub((_, response) => response.writeHead(403).end())
  const root = builtCheckout()
  const setUp = (env?) => node(root, ['scripts/set-up.js'], { HF_ENDPOINT: hub.address, ...env })

  expect((await setUp({ STRIKEOUT_SECOND_MODEL: root })).stderr).toBe('')
  expect((await setUp()).stderr).toMatch(/^The second reading model was not downloaded: .* \(403\)\. .*\n$/)
  expect(readdirSync(join(root, 'models'))).toEqual(['.tried'])
  expect((await setUp()).stderr).toBe('')
  expect(hub.requests).toEqual([
    expect.stringMatching(/^\/PaddlePaddle\/.*\/resolve\/[0-9a-f]{40}\/inference/),
  ])

  const longAgo = new Date(Date.now() - 8 * 24 * 3600 * 1000)
  utimesSync(join(root, 'models', '.tried'), longAgo, longAgo)
  await setUp()
  expect(hub.requests).toHaveLength(2)
})

test('a Node without Node-API 10 is told what is needed, and never loads the app', async () => {
  const root = builtCheckout()
  mkdirSync(join(root, 'out', 'main'))
  writeFileSync(join(root, 'out', 'main', 'cli.js'), 'console.log("loaded")')
  writeFileSync(join(root, 'older.js'), 'Object.defineProperty(process.versions, "napi", { value: "9" })')

  expect((await node(root, ['bin/strikeout.js'])).stdout).toBe('loaded\n')
  await expect(
    node(root, ['--import', './older.js', 'bin/strikeout.js'], { NODE_PATH: '' }),
  ).rejects.toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(/^Strikeout needs Node 22.14/),
  })
})

test('no install script needs a compiler or fetches CUDA', () => {
  expect(readJson('package.json').allowScripts).toMatchObject({
    'better-sqlite3': false,
    'onnxruntime-node': false,
  })
  expect(
    readJson('package-lock.json').packages['node_modules/better-sqlite3'].gypfile,
    'npm drops "gypfile": false when it rewrites the lock file. Put it back, or an older npm runs node-gyp',
  ).toBe(false)
})

test.each(['socks5h://', ''])('set-up goes on when https_proxy is %shost:port', async (scheme) => {
  const hub = await startHub((_, response) => response.writeHead(403).end())
  const proxy = hub.address.replace('http://', scheme)
  const env = { HF_ENDPOINT: hub.address, https_proxy: proxy, no_proxy: '127.0.0.1' }
  expect((await node(builtCheckout(), ['scripts/set-up.js'], env)).stderr).toMatch(/^The second .* \(403\)/)
})
