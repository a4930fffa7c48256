import { createRequire } from 'node:module'
import { oldestIos } from '../../../scripts/phone-page.ts'

const { builtins } = createRequire(import.meta.url)('@mdn/browser-compat-data').javascript

const isNewer = ({ __compat }) =>
  !(parseFloat([__compat.support.safari_ios].flat().at(-1).version_added) <= oldestIos)

function* walk(path: string[], features: object) {
  for (const [name, feature] of Object.entries(features)) {
    if (!/^[a-z][a-z\d]*$/i.test(name) || name === path.at(-1) || !feature.__compat) continue
    yield { path: [...path, name], isNewer: isNewer(feature) }
    if (/^[A-Z]/.test(name)) yield* walk([...path, name], feature)
  }
}

/** JavaScript's built-ins, such as `['Array', 'at']`, and whether the oldest iPhone lacks each, by MDN's data. */
export const builtIns = [...walk([], builtins)]

export const newerBuiltIns = builtIns.filter(({ isNewer }) => isNewer).map(({ path }) => path)

/** Runs in a page, and leaves it with the oldest iPhone's built-ins. Members go before their owners. */
export function removeBuiltIns(paths: string[][]) {
  for (const path of [...paths].reverse()) {
    const owner = path.slice(0, -1).reduce((object, name) => object?.[name], globalThis)
    for (const object of [owner, owner?.prototype])
      if (object) Reflect.deleteProperty(object, path[path.length - 1])
  }
}
