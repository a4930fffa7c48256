import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { packageRoot } from '../../src/main/resources.ts'

export const strikeout = join(packageRoot, 'bin', 'strikeout.js')

/** Runs the built `strikeout` until it prints an address. */
export async function startStrikeout(args: string[], env: NodeJS.ProcessEnv = {}) {
  const child = spawn(process.execPath, [strikeout, ...args], { env: { ...process.env, ...env } })
  const kill = () => child.kill()
  process.once('exit', kill)
  let messages = ''
  child.stderr.on('data', (text) => (messages += text))
  const closed = once(child, 'close').finally(() => process.off('exit', kill))

  const [address] = await Promise.race([once(createInterface(child.stdout), 'line'), closed.then(() => [])])
  if (!address) throw new Error(`strikeout stopped without serving: ${messages}`)
  return {
    address: address as string,
    async stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal)
      const [code] = await closed
      return { code, messages }
    },
  }
}

export const startServe = (dataDir: string) => startStrikeout(['serve', '--port', '0', '--data', dataDir])
