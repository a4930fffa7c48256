#!/usr/bin/env node
// Nothing of the app is loaded until the runtime is new enough.
import { spawn } from 'node:child_process'
import { existsSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { askForNode, packagedNode, runsTheApp } from './usable-node.js'

const cli = new URL('../out/main/cli.js', import.meta.url)

/** @type {(message: string) => never} */
const stop = (message) => {
  console.error(message)
  process.exit(1)
}

function runOnNewerNode() {
  const program = packagedNode() ?? stop(askForNode('22.14'))
  const child = spawn(program, [fileURLToPath(cli), ...process.argv.slice(2)], { stdio: 'inherit' })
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
if (runsTheApp()) await import(cli.href)
else runOnNewerNode()
