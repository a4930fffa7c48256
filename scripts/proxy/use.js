// Importing this sends the process's `fetch` through the user's proxy. Node's own switch for that,
// NODE_USE_ENV_PROXY, is missing from older releases, and crashes on a SOCKS proxy.
import { EnvHttpProxyAgent, setGlobalDispatcher } from 'undici'
import { proxyVariables } from './variables.js'

Object.assign(process.env, proxyVariables())
try {
  setGlobalDispatcher(new EnvHttpProxyAgent())
} catch {
  // The setting is not repeated, since it may hold a password.
  console.error(
    'Error: Nothing can be downloaded, since the proxy is not an http://, https:// or socks5:// address',
  )
  process.exit(1)
}
