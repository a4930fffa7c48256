// Set-up reads this before anything is installed, so it imports no package.

/**
 * The proxies, as both npm and undici take them. People write them as curl does: with no scheme, as
 * `socks5h://`, or in `all_proxy`. Both libraries leave names to a SOCKS proxy, which is all that the h means.
 * @param {NodeJS.ProcessEnv} env
 */
export function proxyVariables(env = process.env) {
  /** @param {string[]} names */
  const first = (...names) =>
    names.flatMap((name) => [env[name]?.trim(), env[name.toUpperCase()]?.trim()]).find(Boolean) ?? ''
  /** @param {string} proxy */
  const asUrl = (proxy) =>
    !proxy || proxy.includes('://') ? proxy.replace(/^socks5h:/i, 'socks5:') : `http://${proxy}`

  const http = asUrl(first('http_proxy', 'all_proxy', 'npm_config_proxy'))
  const https = asUrl(first('https_proxy', 'npm_config_https_proxy', 'all_proxy')) || http
  const none = first('no_proxy', 'npm_config_noproxy')
  return {
    ...{ http_proxy: http, https_proxy: https, no_proxy: none },
    ...{ HTTP_PROXY: http, HTTPS_PROXY: https, NO_PROXY: none },
  }
}
