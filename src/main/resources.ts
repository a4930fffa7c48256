import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'

/** The same code runs from `src`, from `out` and from a package, each at its own depth. */
function findPackageRoot(folder: string): string {
  if (existsSync(join(folder, 'package.json'))) return folder
  if (dirname(folder) === folder) throw new Error('Strikeout cannot find its own files')
  return findPackageRoot(dirname(folder))
}

export const packageRoot = findPackageRoot(import.meta.dirname)

/** A file that is kept in `resources`. */
export const resourcePath = (...parts: string[]): string => join(packageRoot, 'resources', ...parts)

/** A file that the build makes in `out`. */
export const builtPath = (...parts: string[]): string => join(packageRoot, 'out', ...parts)
