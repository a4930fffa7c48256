// Fetches the second model from its publisher, unless it is here already. A failure is one line, and exit status 1.
import { join } from 'node:path'
import { packageRoot } from '../../src/main/resources.ts'
import '../proxy/use.js'
import { download, holdsFiles } from './download.ts'
import { publishedAt, publishedFiles } from './published.ts'

const folder = join(packageRoot, 'models', 'second')
let shown: number | undefined

/** A terminal gets one line that counts up, and a log a few lines. */
function showProgress(share: number): void {
  const { isTTY } = process.stderr
  const percent = isTTY ? Math.floor(share * 100) : Math.floor(share * 4) * 25
  if (percent === shown || percent === 0) return
  shown = percent
  process.stderr.write(
    `Downloading the second reading model: ${percent}%${isTTY && percent < 100 ? '\r' : '\n'}`,
  )
}

try {
  if (!holdsFiles(folder, publishedFiles)) {
    await download({ from: publishedAt(), files: publishedFiles, folder, onProgress: showProgress })
  }
} catch (error) {
  console.error(
    `The second reading model was not downloaded: ${(error as Error).message}. ` +
      'Strikeout works without it, and asks more questions. "npm run second-model" tries again.',
  )
  process.exitCode = 1
}
