import { app, type WebContents } from 'electron'
import { isOurPage, isOurs } from './protocol.ts'
import { bigScreenOptions } from './windows.ts'

/** A window has no Back button, so a link to one of our own files saves it instead of showing it. */
function saveIfOurs(contents: WebContents, url: string): void {
  if (isOurs(url)) contents.downloadURL(url)
}

/** Every window shows our page and nothing else. */
export function confineNavigation(): void {
  app.on('web-contents-created', (_, contents) => {
    contents.on('will-frame-navigate', (event) => {
      if (isOurPage(event.url)) return
      event.preventDefault()
      saveIfOurs(contents, event.url)
    })
    contents.on('will-attach-webview', (event) => event.preventDefault())
    contents.setWindowOpenHandler(({ url }) => {
      if (isOurPage(url)) {
        return { action: 'allow', outlivesOpener: true, overrideBrowserWindowOptions: bigScreenOptions() }
      }
      saveIfOurs(contents, url)
      return { action: 'deny' }
    })
  })
}
