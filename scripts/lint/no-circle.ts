// An ESLint rule: no file leads back to itself through its imports. `import-x/no-cycle` cannot count types.
import { readFileSync, statSync } from 'node:fs'
import { dirname, relative, resolve } from 'node:path'
import type { Rule } from 'eslint'
import ts from 'typescript'

const isOurs = (name: string): boolean => /^\..*\.(ts|vue)$/.test(name)
const known = new Map<string, { changedAt: number; imports: string[] }>()

function importsOf(file: string): string[] {
  const changedAt = statSync(file, { throwIfNoEntry: false })?.mtimeMs
  if (changedAt === undefined) return []
  if (known.get(file)?.changedAt !== changedAt) {
    const names = ts.preProcessFile(readFileSync(file, 'utf8')).importedFiles.map(({ fileName }) => fileName)
    known.set(file, { changedAt, imports: names.filter(isOurs).map((name) => resolve(dirname(file), name)) })
  }
  return known.get(file)!.imports
}

function shortestWay(from: string, to: string): string[] | undefined {
  const ways = new Map([[from, [from]]])
  for (const [file, way] of ways) {
    if (file === to) return way
    for (const next of importsOf(file)) if (!ways.has(next)) ways.set(next, [...way, next])
  }
  return undefined
}

export const noCircle: Rule.RuleModule = {
  meta: { type: 'problem', messages: { circle: 'This import leads back here, counting types: {{way}}' } },
  create: ({ filename, report }) => ({
    'ImportDeclaration, ExportNamedDeclaration, ExportAllDeclaration, ImportExpression'(node: Rule.Node) {
      const name = (node as { source?: { value?: unknown } }).source?.value
      if (typeof name !== 'string' || !isOurs(name)) return
      const folder = dirname(filename)
      const way = shortestWay(resolve(folder, name), filename)?.map((file) => relative(folder, file))
      if (way) report({ node, messageId: 'circle', data: { way: way.join(' → ') } })
    },
  }),
}
