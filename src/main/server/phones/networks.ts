import { isIPv4 } from 'node:net'
import { networkInterfaces } from 'node:os'

export interface Network {
  label: string
  address: string
  /** Not one of the ranges kept for homes and offices, so strangers may be able to reach it. */
  isPublic: boolean
}

const privateRange =
  /^(10\.|127\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])\.)/
/** What a machine gives itself when no network has answered, or on one that has only IPv6 (192.0.0.0/29). */
const selfAssigned = /^(169\.254\.|192\.0\.0\.[0-7]$)/
const wireless = /^(wl|wi-?fi|en0$)/i
const virtual = /^(docker|br-|virbr|veth|vmnet|vmware|vbox|virtualbox|u?tun|tap|wg|zt|tailscale|ppp)|vpn/i

const describe = (label: string, address: string): Network => ({
  label,
  address,
  isPublic: !privateRange.test(address),
})

const unlikeliness = ({ label, isPublic }: Network): number =>
  (virtual.test(label) ? 4 : 0) + (isPublic ? 2 : 0) + (wireless.test(label) ? 0 : 1)

/** The networks that a phone could share with these interfaces, likeliest first. */
export const networksAmong = (interfaces: ReturnType<typeof networkInterfaces>): Network[] =>
  Object.entries(interfaces)
    .flatMap(([label, addresses = []]) =>
      addresses
        .filter(
          ({ family, internal, address }) => family === 'IPv4' && !internal && !selfAssigned.test(address),
        )
        .map(({ address }) => describe(label, address)),
    )
    .sort((a, b) => unlikeliness(a) - unlikeliness(b))

/** STRIKEOUT_PHONE_ADDRESS names the only addresses to offer, or `none`. */
export function phoneNetworks(setting = process.env.STRIKEOUT_PHONE_ADDRESS): Network[] {
  if (!setting) return networksAmong(networkInterfaces())
  const addresses = setting.split(/[\s,]+/).filter((address) => isIPv4(address) && address !== '0.0.0.0')
  return addresses.map((address) => describe('STRIKEOUT_PHONE_ADDRESS', address))
}
