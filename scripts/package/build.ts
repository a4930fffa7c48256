// Builds this system's installers in `dist`. --dir stops at the unpacked app, and --unfused leaves it drivable.
import { lstatSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { build } from 'electron-builder'
import { holdsFiles } from '../second-model/download.ts'
import { publishedFiles } from '../second-model/published.ts'
import { packageConfig } from './config.ts'
import { placeVisualCpp } from './visual-cpp.ts'

if (lstatSync('node_modules').isSymbolicLink()) {
  throw new Error(
    'node_modules is a link, through which electron-builder would miss packages. Use a fresh clone.',
  )
}

// Only the publisher's own files are ever passed on.
const secondModel = holdsFiles('models/second', publishedFiles)
if (!secondModel)
  console.error('This package will lack the second reading model. "npm run second-model" fetches it.')

if (process.platform === 'win32' && !placeVisualCpp())
  console.error('This package will lack the Visual C++ libraries, which come from Visual Studio’s C++ tools.')

const { values } = parseArgs({ options: { dir: { type: 'boolean' }, unfused: { type: 'boolean' } } })
await build({
  config: packageConfig({ fused: !values.unfused, secondModel }),
  dir: values.dir,
  publish: 'never',
})
