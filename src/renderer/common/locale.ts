import { api, ask } from './api.ts'
import { localeKey, words } from './words.ts'

/** Where the computer is set to be, which decides paper and separators. `navigator.language` says only what it speaks. */
export const systemLocale: string = await ask(api.computer.locale.$get()).catch(() => navigator.language)

/** The menus and the PDFs follow the window, and so does a big screen that is open when the language changes. */
export function applyLocale(): void {
  document.documentElement.lang = words.locale
  if (!location.hash.startsWith('#/screen/'))
    api.computer.words.$put({ json: { locale: words.locale } }).catch(console.error)
  addEventListener('storage', ({ key }) => key === localeKey && location.reload())
}

/** With nothing, the system's language again. */
export function chooseLocale(locale: string): void {
  if (locale) localStorage.setItem(localeKey, locale)
  else localStorage.removeItem(localeKey)
  location.reload()
}
