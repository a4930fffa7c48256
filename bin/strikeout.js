#!/usr/bin/env node
// SQLite's binding crashes Node 20, so nothing of the app is loaded until the runtime is new enough.
import { spawn } from 'node:child_process'
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

const cli = new URL('../out/main/cli.js', import.meta.url)

/** @type {(message: string) => never} */
const stop = (message) => {
  console.error(message)
  process.exit(1)
}

/** The program of the `node` package, which that package's install script fetches. */
function newerNode() {
  const folder = dirname(createRequire(import.meta.url).resolve('node/package.json'))
  const program = join(folder, 'bin', process.platform === 'win32' ? 'node.exe' : 'node')
  if (existsSync(program)) return program
  stop(
    'Strikeout needs Node 22 or later. Install that, or install Strikeout again with install scripts allowed.',
  )
}

function runOnNewerNode() {
  const child = spawn(newerNode(), [fileURLToPath(cli), ...process.argv.slice(2)], { stdio: 'inherit' })
  const signals = /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP'])
  // Windows gives Ctrl+C to the child as well, and passing it on there would kill it outright.
  for (const signal of signals) process.on(signal, () => process.platform !== 'win32' && child.kill(signal))
  child.on('exit', (code, signal) => {
    if (!signal) process.exit(code)
    process.removeAllListeners(signal)
    process.kill(process.pid, signal)
  })
}

if (!existsSync(cli)) stop('Strikeout is not built yet. Run "npm run build".')
if (parseInt(process.versions.node) >= 22) await import(cli.href)
else runOnNewerNode()
