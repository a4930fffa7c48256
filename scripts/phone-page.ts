// The phone's page has a build of its own: for older browsers, and with nothing that only the windows need.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import vue from '@vitejs/plugin-vue'
import type { InlineConfig, Plugin } from 'vite'
import { builtPath, packageRoot } from '../src/main/resources.ts'
import { catalogues } from '../src/shared/messages/catalogues.ts'
import { wordsIn } from '../src/shared/messages/words.ts'

export const oldestIos = 15

/** The catalogue's files whose messages neither the page nor the laptop ever says on a phone. */
export const areasLeftOut = [
  ...['board', 'boggle-screens', 'downloads', 'groups', 'home', 'play', 'players', 'progress'],
  ...['review', 'room', 'screen', 'setup', 'sheets', 'strikeout', 'webcam', 'words'],
  ...['cli', 'desktop', 'reports'],
]
const leftOut = new RegExp(`/shared/messages/[^/]+/(${areasLeftOut.join('|')})\\.ts$`)

const translation = /\/shared\/messages\/\w+\.json$/

function withoutAreasLeftOut(file: string): string {
  const isKept = (area: string): boolean =>
    !areasLeftOut.includes(area.replace(/[A-Z]/g, '-$&').toLowerCase())
  const areas = Object.entries(JSON.parse(readFileSync(file, 'utf8')) as object)
  return JSON.stringify(Object.fromEntries(areas.filter(([area]) => isKept(area))))
}

/** A browser that cannot run the script cannot choose a language either. */
const tooOld = Object.keys(catalogues).map(
  (language) => `<p lang="${language}">${wordsIn(language).t('phone.needsNewerBrowser')}</p>`,
)

const phoneWords: Plugin = {
  name: 'phone-words',
  enforce: 'pre',
  load(id) {
    if (translation.test(id)) return withoutAreasLeftOut(id)
    return leftOut.test(id) ? 'export default {}' : undefined
  },
  transformIndexHtml: (html) => html.replace('<!-- too old -->', tooOld.join('')),
}

const root = join(packageRoot, 'src', 'renderer')

export const phonePage = (): InlineConfig => ({
  configFile: false,
  root,
  base: './',
  logLevel: 'warn',
  plugins: [vue({ features: { optionsAPI: false } }), phoneWords],
  build: {
    target: [`ios${oldestIos}`, 'chrome100', 'firefox125'],
    outDir: builtPath('renderer'),
    emptyOutDir: false,
    // The content security policy refuses fonts in data: addresses.
    assetsInlineLimit: 0,
    rolldownOptions: {
      input: join(root, 'phone.html'),
      // Schemas stand beside the functions that the page wants, and would bring all of zod with them.
      treeshake: { manualPureFunctions: ['z'] },
    },
  },
})
