// Builds this system's installers in `dist`. --dir stops at the unpacked app, and --unfused leaves it drivable.
import { parseArgs } from 'node:util'
import { build } from 'electron-builder'
import { packageConfig } from './config.ts'

const { values } = parseArgs({ options: { dir: { type: 'boolean' }, unfused: { type: 'boolean' } } })
await build({ config: packageConfig({ fused: !values.unfused }), dir: values.dir, publish: 'never' })
