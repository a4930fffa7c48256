import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { packageRoot } from '../../src/main/resources.ts'
import { englishCatalogue } from '../../src/shared/messages/en/index.ts'

test('every message of the catalogue is used, so that nobody translates it for nothing', () => {
  const source = globSync('{src,scripts}/**/*.{ts,vue}', { cwd: packageRoot })
    .map((file) => readFileSync(join(packageRoot, file), 'utf8'))
    .join('\n')
  const used = new Set(source.match(/(?<=['"])\w+\.\w+(?=['"])/g))
  const codes = Object.entries(englishCatalogue).flatMap(([area, sentences]) =>
    Object.keys(sentences).map(
      (key) => `${area}.${key.replace(/(_ordinal)?_(zero|one|two|few|many|other)$/, '')}`,
    ),
  )
  expect([...new Set(codes)].filter((code) => !used.has(code))).toEqual([])
})
