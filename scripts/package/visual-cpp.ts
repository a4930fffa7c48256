// ONNX Runtime needs Microsoft's C++ libraries, which a new Windows lacks. Windows looks for them beside it first.
import { spawnSync } from 'node:child_process'
import { copyFileSync, globSync } from 'node:fs'
import { basename, join } from 'node:path'

/** Visual Studio's own copies, which are the ones that may be passed on. */
function redistributableFiles(): string[] {
  const finder = join(
    process.env['ProgramFiles(x86)'] ?? '',
    'Microsoft Visual Studio',
    'Installer',
    'vswhere.exe',
  )
  const query = ['-latest', '-products', '*', '-property', 'installationPath']
  const studio = spawnSync(finder, query, { encoding: 'utf8' }).stdout?.trim()
  if (!studio) return []
  const pattern = `VC/Redist/MSVC/14.*/${process.arch}/Microsoft.VC*.CRT/{msvcp140,vcruntime140}*.dll`
  // The newest version comes last, and so is the one that stays.
  return globSync(pattern, { cwd: studio })
    .sort()
    .map((file) => join(studio, file))
}

/** False on a machine without Visual Studio's C++ tools. */
export function placeVisualCpp(): boolean {
  const runtime = join('node_modules', 'onnxruntime-node', 'bin', 'napi-v6', 'win32', process.arch)
  const files = redistributableFiles()
  for (const file of files) copyFileSync(file, join(runtime, basename(file)))
  return files.length > 0
}
