import type { Page } from '@playwright/test'
import { englishCatalogue } from '../../../src/shared/messages/en/index.ts'

/** Runs in the page. */
function watch(areas: string[]) {
  // Not a file's name, such as words.txt.
  const code = `(?<![\\w/.-])(${areas.join('|')})\\.(?!(jpe?g|png|heic|pdf|txt|csv|json|dict?|strikeout)\\b)[a-z]\\w{2,}`
  const unworded = new RegExp(`.{0,40}("code":|\\[object Object\\]|\\{\\{\\w|${code}).{0,60}`)
  const seen = new Set<string>()
  function check(text: string | null) {
    const found = unworded.exec(text ?? '')?.[0]
    if (found && !seen.has(found)) console.error(`Unworded: ${found}`)
    if (found) seen.add(found)
  }
  const attributeFilter = ['title', 'aria-label', 'placeholder', 'alt']
  function visit(node: Node) {
    if (node instanceof Text) check(node.data)
    if (node instanceof HTMLStyleElement || node instanceof HTMLScriptElement) return
    if (node instanceof Element) for (const name of attributeFilter) check(node.getAttribute(name))
    node.childNodes.forEach(visit)
  }
  visit(document)
  new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes)
      if (type === 'childList') addedNodes.forEach(visit)
      else visit(target)
  }).observe(document, { subtree: true, childList: true, characterData: true, attributeFilter })
}

/** Logs `Unworded: …` whenever the page shows a message as data. Vue prints one as JSON, with no type error. */
export async function watchForUnworded(page: Page) {
  const areas = Object.keys(englishCatalogue)
  // A page that closes or moves on meanwhile has nothing left to show.
  await Promise.allSettled([page.addInitScript(watch, areas), page.evaluate(watch, areas)])
}
