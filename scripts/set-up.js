// Installs and builds whatever is missing or out of date. It runs before anything is installed,
// so it is plain JavaScript for Node 20 and imports no package.
import { spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { askForNode, packagedNode, runsTheApp } from '../bin/usable-node.js'
import { proxyVariables } from './proxy/variables.js'

process.chdir(fileURLToPath(new URL('..', import.meta.url)))

const buildInputs = ['src', 'scripts', 'resources', 'package-lock.json', 'electron.vite.config.ts']
const stamp = join('out', '.built')
const lastDownload = join('models', '.tried')
const week = 7 * 24 * 60 * 60 * 1000

/** @param {string} file */
const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'))

/** @param {string} command */
function tryNpm(command) {
  // A global install from git runs this script with its own settings still in the environment.
  const env = {
    ...process.env,
    ...proxyVariables(),
    STRIKEOUT_SETTING_UP: '1',
    npm_config_global: 'false',
    npm_config_dry_run: 'false',
    // For an npm too old to know `allowScripts`. The script would fetch CUDA, which Strikeout never uses.
    ONNXRUNTIME_NODE_INSTALL: 'skip',
  }
  // Standard output belongs to the caller: `npm pack` prints the archive's name there.
  return spawnSync(`npm ${command}`, { shell: true, env, stdio: ['ignore', 2, 2] }).status === 0
}

/** @param {string} message */
function stop(message) {
  console.error(message)
  process.exit(1)
}

/** @param {string} command */
function npm(command) {
  if (!tryNpm(command)) stop(`Strikeout could not be set up, because "npm ${command}" failed.`)
}

function isInstalled() {
  const { dependencies, devDependencies } = readJson('package.json')
  const locked = readJson('package-lock.json').packages
  return Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
    const manifest = join('node_modules', name, 'package.json')
    return existsSync(manifest) && readJson(manifest).version === locked[`node_modules/${name}`]?.version
  })
}

/** @type {(path: string) => number} */
function lastChange(path) {
  const stats = statSync(path)
  const inside = stats.isDirectory() ? readdirSync(path).map((name) => lastChange(join(path, name))) : []
  return Math.max(stats.mtimeMs, ...inside)
}

const isBuilt = () =>
  existsSync(stamp) && buildInputs.every((input) => lastChange(input) <= lastChange(stamp))

/** The build's scripts are TypeScript, run as they are. */
const canBuild = () => packagedNode() || (runsTheApp() && process.features.typescript)

/** A failure is remembered, so that a machine with no network does not wait for it at every start. */
const shouldDownload = () =>
  !process.env.STRIKEOUT_SECOND_MODEL &&
  !existsSync(join('models', 'second')) &&
  !(existsSync(lastDownload) && Date.now() - lastChange(lastDownload) < week)

// Installing runs `prepare`, which is this script again.
if (!process.env.STRIKEOUT_SETTING_UP) {
  if (!isInstalled()) {
    console.error('Installing what Strikeout needs.')
    npm('install --include=dev --no-save --prefer-offline --no-audit --no-fund --loglevel=error')
  }
  if (!isBuilt()) {
    if (!canBuild()) stop(askForNode('22.18'))
    console.error('Building Strikeout.')
    npm('run --silent build')
    writeFileSync(stamp, '')
  }
  if (shouldDownload() && !tryNpm('run --silent second-model')) {
    mkdirSync('models', { recursive: true })
    writeFileSync(lastDownload, '')
  }
}
