import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { _electron, type Page } from '@playwright/test'
import { electronEnvironment, findElectron, sandboxFlags } from '../../../src/main/cli/electron-runtime.ts'
import { builtPath } from '../../../src/main/resources.ts'
import { temporaryFolder } from './launch.ts'

/** No test can press a button of the system's own dialog, so this starts the desktop behind a stand-in. Gives its text. */
export async function answerOpeningDialog(
  dataDir: string,
  answer: string,
  then: (page: Page) => Promise<void>,
) {
  const entry = join(temporaryFolder(), 'entry.mjs')
  writeFileSync(
    entry,
    `import { dialog } from 'electron'
     dialog.showMessageBox = async ({ detail, buttons }) => {
       globalThis.asked = detail
       return { response: buttons.indexOf(${JSON.stringify(answer)}) }
     }
     await import(${JSON.stringify(pathToFileURL(builtPath('main', 'desktop.js')))})`,
  )
  const args = [entry, ...sandboxFlags(), `--data=${dataDir}`]
  const electron = await _electron.launch({
    executablePath: findElectron(),
    args,
    env: electronEnvironment(),
  })
  try {
    await then(await electron.firstWindow())
    return await electron.evaluate(() => globalThis.asked as string)
  } finally {
    await electron.close()
  }
}
