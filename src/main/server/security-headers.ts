import { secureHeaders } from 'hono/secure-headers'

const self = "'self'"
const none = "'none'"

/** What every answer carries, in the desktop, in a browser and on a phone. */
export const securityHeaders = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: [none],
    scriptSrc: [self],
    styleSrc: [self],
    fontSrc: [self],
    imgSrc: [self, 'blob:', 'data:'],
    mediaSrc: [self, 'blob:'],
    connectSrc: [self],
    baseUri: [none],
    formAction: [none],
    frameAncestors: [none],
  },
  permissionsPolicy: { camera: ['self'], microphone: [], geolocation: [], displayCapture: [] },
  // Not `no-referrer`, under which a browser may send "Origin: null" from our own pages.
  referrerPolicy: 'same-origin',
  // Electron 41 crashes on this header over a scheme of our own.
  originAgentCluster: false,
  strictTransportSecurity: false,
  xFrameOptions: 'DENY',
})
