import { app } from 'electron'

const networkAddresses = ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*', 'file:///*']

/** Chromium gets no way out: not for a page, nor for a spelling dictionary or a proxy of its own. */
export function stayOffline(): void {
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND')
  app.commandLine.appendSwitch('no-proxy-server')
  app.on('session-created', (session) => {
    session.setSpellCheckerEnabled(false)
    // Each language's dictionary is downloaded even while the checker is off.
    session.setSpellCheckerLanguages([])
    session.webRequest.onBeforeRequest({ urls: networkAddresses }, (_, answer) => answer({ cancel: true }))
  })
}
