import { FuseV1Options, FuseVersion, getCurrentFuseWire, type FuseConfig } from '@electron/fuses'

const wanted = {
  RunAsNode: false,
  EnableNodeOptionsEnvironmentVariable: false,
  EnableNodeCliInspectArguments: false,
  GrantFileProtocolExtraPrivileges: false,
  OnlyLoadAppFromAsar: true,
  EnableEmbeddedAsarIntegrityValidation: true,
  // The window has no cookies, and encrypting them would only ask for the keychain's password.
  EnableCookieEncryption: false,
} satisfies Partial<Record<keyof typeof FuseV1Options, boolean>>

const settings = Object.entries(wanted).map(([name, on]) => ({
  name,
  on,
  index: FuseV1Options[name as keyof typeof wanted],
}))

export const fuses: FuseConfig = {
  version: FuseVersion.V1,
  ...Object.fromEntries(settings.map(({ index, on }) => [index, on])),
}

/** The names of the fuses that a program has set otherwise than we want. */
export async function wrongFuses(program: string): Promise<string[]> {
  const wire = await getCurrentFuseWire(program)
  // A fuse is stored as the character 0 or 1.
  return settings
    .filter(({ index, on }) => wire[index] !== (on ? '1' : '0').charCodeAt(0))
    .map(({ name }) => name)
}
