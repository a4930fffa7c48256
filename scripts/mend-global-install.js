// `npm install --global git+…` prepares a temporary clone with a second npm that inherits `--global`, and that one
// links the clone in where Strikeout is about to be unpacked. The clone is then deleted, with Strikeout in it.
// This puts the folder back. package.json bundles one dependency only so that npm unpacks the rest afterwards.
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs'
import { join } from 'node:path'

const { npm_config_global_prefix: prefix = '', _PACOTE_NO_PREPARE_: inSecondNpm } = process.env
const clone = realpathSync('.')
const place = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'strikeout')

const isTemporary = /[\\/]_cacache[\\/]tmp[\\/]git-clone/.test(clone)
const isLinkedIn = existsSync(place) && lstatSync(place).isSymbolicLink() && realpathSync(place) === clone
if (isTemporary && isLinkedIn && !inSecondNpm) {
  unlinkSync(place)
  mkdirSync(place)
}
