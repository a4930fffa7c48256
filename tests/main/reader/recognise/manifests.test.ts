import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { resourcePath } from '../../../../src/main/resources.ts'

test.each(['recogniser', 'finder'])('the manifest of the %s is that of its weights', (name) => {
  const { version } = JSON.parse(readFileSync(resourcePath('models', `${name}.json`), 'utf8'))
  const hash = createHash('sha256').update(readFileSync(resourcePath('models', `${name}.onnx`)))
  expect(version).toBe(hash.digest('hex').slice(0, 12))
})
