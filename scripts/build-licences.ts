// Gathers the terms of all that ships with Strikeout into out/licences.txt: models, fonts, word lists and libraries.
import { existsSync, globSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { builtPath, packageRoot } from '../src/main/resources.ts'

interface Manifest {
  name: string
  version: string
  license?: string
  author?: string | { name: string }
  repository?: string | { url: string }
  dependencies?: Record<string, string>
  devDependencies?: Record<string, string>
}

const termsName = /licen[cs]e|copying|notice/i
const read = (...parts: string[]) => readFileSync(join(packageRoot, ...parts), 'utf8')
const find = (...patterns: string[]) => globSync(patterns, { cwd: packageRoot }).sort()
const manifestOf = (folder: string) => JSON.parse(read(folder, 'package.json')) as Manifest
const section = (title: string, text: string) => `${'='.repeat(78)}\n${title}\n\n${text.trim()}\n`

/** Development dependencies that the pages import, and so are built into them. */
function builtIntoPages(): string[] {
  const source = find('src/renderer/**/*.{ts,vue,css}').map((file) => read(file))
  const isImported = (name: string) => source.some((text) => new RegExp(`['"]${name}['"/]`).test(text))
  return Object.keys(manifestOf('.').devDependencies ?? {})
    .filter(isImported)
    .map((name) => `node_modules/${name}`)
}

function installedBeside(): string[] {
  const { packages } = JSON.parse(read('package-lock.json')) as {
    packages: Record<string, { dev?: boolean }>
  }
  return Object.keys(packages).filter(
    (folder) => folder && !packages[folder]?.dev && existsSync(join(packageRoot, folder, 'package.json')),
  )
}

function describePackage(folder: string): { title: string; text: string } {
  const { name, version, license, author, repository } = manifestOf(folder)
  const credit = [
    typeof author === 'object' ? author.name : author,
    typeof repository === 'object' ? repository.url : repository,
  ]
  const terms = readdirSync(join(packageRoot, folder), { withFileTypes: true })
    .filter((entry) => entry.isFile() && termsName.test(entry.name))
    .map((entry) => read(folder, entry.name))
  if (!license && terms.length === 0) throw new Error(`${name} states no licence`)
  const text = terms.join('\n\n') || `Published under the standard terms of ${license}, with no licence file.`
  return {
    title: [`${name} ${version} (${license ?? 'see below'})`, ...credit].filter(Boolean).join('\n'),
    text,
  }
}

/** Terms that are the same word for word stand once, under all their packages: over 140 share one text. */
const packageSections = (folders: string[]): string[] =>
  [...Map.groupBy(folders.map(describePackage), ({ text }) => text)].map(([text, packages]) =>
    section(packages.map(({ title }) => title).join('\n\n'), text),
  )

const ownFiles = find('resources/**/*', 'out/dictionaries/*').filter((file) => termsName.test(file))
// The LGPL is a set of additions to the GPL, and this copy has both.
ownFiles.push('node_modules/libheif-js/libheif-wasm/LICENSE')
const sections = [
  "Strikeout includes the work of others, on the terms below. Electron's and Chromium's are in\n" +
    'LICENSE.electron.txt and LICENSES.chromium.html, which come with the desktop app.\n',
  ...ownFiles.map((file) => section(file, read(file))),
  ...packageSections([...builtIntoPages(), ...installedBeside()]),
]
writeFileSync(builtPath('licences.txt'), sections.join('\n'))
