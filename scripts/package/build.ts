// Builds this system's installers in `dist`. --dir stops at the unpacked app, and --unfused leaves it drivable.
import { lstatSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { build } from 'electron-builder'
import { packageConfig } from './config.ts'

if (lstatSync('node_modules').isSymbolicLink()) {
  throw new Error(
    'node_modules is a link, through which electron-builder would miss packages. Use a fresh clone.',
  )
}

const { values } = parseArgs({ options: { dir: { type: 'boolean' }, unfused: { type: 'boolean' } } })
await build({ config: packageConfig({ fused: !values.unfused }), dir: values.dir, publish: 'never' })
