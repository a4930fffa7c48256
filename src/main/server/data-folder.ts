import { homedir } from 'node:os'
import { join, resolve } from 'node:path'

function usualFolder(): string {
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'Strikeout')
  if (process.platform === 'win32') {
    return join(process.env.APPDATA || join(homedir(), 'AppData', 'Roaming'), 'Strikeout')
  }
  return join(process.env.XDG_DATA_HOME || join(homedir(), '.local', 'share'), 'strikeout')
}

/** The one folder that the desktop and `serve` share. `given` is the value of `--data`. */
export const dataFolder = (given?: string): string =>
  resolve(given || process.env.STRIKEOUT_DATA || usualFolder())
