// Installs and builds whatever is missing or out of date. It runs before anything is installed,
// so it is plain JavaScript for Node 20 and imports no package.
import { spawnSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

process.chdir(fileURLToPath(new URL('..', import.meta.url)))

const buildInputs = ['src', 'scripts', 'resources', 'package-lock.json', 'electron.vite.config.ts']
const stamp = join('out', '.built')

/** @param {string} file */
const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'))

/** @param {string} command */
function npm(command) {
  // A global install from git runs this script with its own settings still in the environment.
  const env = {
    ...process.env,
    STRIKEOUT_SETTING_UP: '1',
    npm_config_global: 'false',
    npm_config_dry_run: 'false',
  }
  // Standard output belongs to the caller: `npm pack` prints the archive's name there.
  const { status } = spawnSync(`npm ${command}`, { shell: true, env, stdio: ['ignore', 2, 2] })
  if (status === 0) return
  console.error(`Strikeout could not be set up, because "npm ${command}" failed.`)
  process.exit(1)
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

// Installing runs `prepare`, which is this script again.
if (!process.env.STRIKEOUT_SETTING_UP) {
  if (!isInstalled()) {
    console.error('Installing what Strikeout needs.')
    npm('install --include=dev --no-save --prefer-offline --no-audit --no-fund --loglevel=error')
  }
  if (!isBuilt()) {
    console.error('Building Strikeout.')
    npm('run --silent build')
    writeFileSync(stamp, '')
  }
}
