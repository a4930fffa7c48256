import { spawnSync } from 'node:child_process'
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { startServe, startStrikeout, strikeout } from '../../support/serve.ts'

const scratch = mkdtempSync(join(tmpdir(), 'strikeout-'))
const folder = () => mkdtempSync(join(scratch, 'data '))
afterAll(() => rmSync(scratch, { recursive: true }))

const onLinux = test.runIf(process.platform === 'linux')
const serveOnce = (dataDir: string) =>
  spawnSync(process.execPath, [strikeout, 'serve', '--port', '0', '--data', dataDir], { encoding: 'utf8' })

function ask(address: string, path: string, body?: string): Promise<Response> {
  const { origin, searchParams } = new URL(address)
  const headers = { authorization: `Bearer ${searchParams.get('token')}`, 'content-type': 'application/json' }
  return fetch(origin + path, { method: body ? 'POST' : 'GET', headers, body })
}
const pageAt = async (address: string) => (await ask(address, '/')).text()

onLinux('listens on loopback only, guards every route, and stops cleanly', async () => {
  const server = await startServe(folder())
  const { origin, port } = new URL(server.address)
  expect(await pageAt(server.address)).toContain('<title>Strikeout</title>')
  for (const path of ['/', '/ui/events', '/api/v1/tournaments'])
    expect((await fetch(origin + path)).status).toBe(401)

  const hexPort = Number(port).toString(16).toUpperCase().padStart(4, '0')
  const listening = new RegExp(`(\\w+):${hexPort} 0+:0000 0A`)
  expect(readFileSync('/proc/net/tcp', 'utf8').match(listening)[1]).toBe('0100007F')
  expect((await server.stop('SIGINT')).code).toBe(0)
})

test('takes no path where a word list or a photo is named', async () => {
  const dataDir = folder()
  const words = join(dataDir, 'words.txt')
  writeFileSync(words, 'spare\nquit\n')
  writeFileSync(join(dataDir, 'beside.jpg'), 'not to be served')
  const server = await startServe(dataDir)
  const start = (dictionary: string) =>
    ask(server.address, '/ui/tournaments', JSON.stringify({ players: 'North, East', dictionary }))

  expect((await start('en-gb')).status).toBe(200)
  expect((await start(words)).status).toBe(400)
  expect((await ask(server.address, '/ui/photos/..%2Fbeside')).status).toBe(400)
  await server.stop()
})

test('refuses a folder that is in use with one line, and takes it once it is free', async () => {
  const dataDir = folder()
  const first = await startServe(dataDir)
  const second = serveOnce(dataDir)
  expect([second.status, second.stdout]).toEqual([2, ''])
  expect(second.stderr).toMatch(/^.*already running.*\n$/)
  expect(await pageAt(first.address)).toContain('Strikeout')
  await first.stop()
  await (await startServe(dataDir)).stop()
})

test('refuses a data folder that cannot be made with one line', () => {
  const file = join(folder(), 'a file')
  writeFileSync(file, '')
  const { status, stderr } = serveOnce(join(file, 'data'))
  expect(status).toBe(2)
  expect(stderr).toMatch(/^.*a file.*\n$/)
})

function brokenElectron(): string {
  const dist = folder()
  writeFileSync(join(dist, 'electron'), '#!/bin/sh\nexit 127\n', { mode: 0o755 })
  return dist
}

onLinux.each([
  ['There is no display', { DISPLAY: '', WAYLAND_DISPLAY: '' }],
  ['There is no Electron in', { DISPLAY: 'unused', ELECTRON_OVERRIDE_DIST_PATH: folder() }],
  ['Electron could not start', { DISPLAY: 'unused', ELECTRON_OVERRIDE_DIST_PATH: brokenElectron() }],
])('with no command, says "%s" and serves instead', async (cause, env) => {
  const dataDir = join(folder(), 'new')
  const server = await startStrikeout([], { ...env, STRIKEOUT_DATA: dataDir })
  expect(await pageAt(server.address)).toContain('Strikeout')
  expect((await server.stop()).messages).toMatch(new RegExp(`^${cause}.*in a browser instead`))
  expect(existsSync(dataDir)).toBe(true)
})
