import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Configuration } from 'electron-builder'
import { catalogues } from '../../src/shared/messages/catalogues.ts'
import { files, unpacked } from './files.ts'
import { fuses } from './fuses.ts'

const {
  ELECTRON_OVERRIDE_DIST_PATH: runtime,
  GITHUB_REPOSITORY: repository,
  CSC_LINK: certificate,
} = process.env

const ownRuntime = (folder: string): Configuration => ({
  electronDist: folder,
  electronVersion: readFileSync(join(folder, 'version'), 'utf8').trim().replace(/^v/, ''),
})

/** Each system and processor builds its own package, since npm installs only its own native libraries. */
export const packageConfig = ({
  fused,
  secondModel,
}: {
  fused: boolean
  secondModel: boolean
}): Configuration => ({
  appId: 'app.strikeout.desktop',
  artifactName: '${productName}-${version}-${os}-${arch}.${ext}',
  icon: 'resources/icons/icon.png',
  directories: { output: 'dist', buildResources: 'resources/icons' },
  files: secondModel ? [...files, 'models/second'] : files,
  asarUnpack: unpacked,
  extraResources: [{ from: 'out/licences.txt', to: 'licences.txt' }],
  electronLanguages: ['en-US', 'en-GB', 'en_GB', 'es-419', 'es_419', ...Object.keys(catalogues)],
  // The native libraries use Node-API, so one binary serves Node and Electron.
  npmRebuild: false,
  // The default one needs libfuse2, which current systems lack, and starts from a menu without the sandbox.
  toolsets: { appimage: '1.0.3' },
  // Strikeout never looks for updates.
  publish: null,
  afterPack: fused ? async (context) => void (await context.packager.addElectronFuses(context, fuses)) : null,
  ...(runtime && ownRuntime(runtime)),
  ...(repository && { extraMetadata: { homepage: `https://github.com/${repository}` } }),

  linux: {
    // A Debian package must name a home page, which only a release build knows.
    target: repository ? ['AppImage', 'deb'] : ['AppImage'],
    category: 'Game',
    maintainer: 'Strikeout <noreply@github.com>',
  },
  mac: {
    target: 'dmg',
    category: 'public.app-category.word-games',
    // Apple's processors run nothing unsigned, so without a certificate the signature is ad hoc.
    identity: certificate ? undefined : '-',
    entitlements: 'scripts/package/entitlements.plist',
    entitlementsInherit: 'scripts/package/entitlements.plist',
    extendInfo: {
      NSCameraUsageDescription: "Strikeout photographs players' sheets when you hold them up to the camera.",
      NSLocalNetworkUsageDescription: 'Players can hand in sheets from their phones when you switch that on.',
    },
  },
  win: { target: 'nsis' },
  nsis: { oneClick: true, perMachine: false, deleteAppDataOnUninstall: false },
})
