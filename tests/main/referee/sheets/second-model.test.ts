import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { createApi } from '../../../../src/main/api/app.ts'
import { findSecondModel } from '../../../../src/main/reader/recognise/second-model.ts'
import { resourcePath } from '../../../../src/main/resources.ts'
import { english } from '../../../../src/shared/messages/words.ts'
import { openTestReferee } from '../../../support/referee.ts'

const real = findSecondModel()?.folder
afterEach(() => void vi.unstubAllEnvs())

async function send(referee, files: Record<string, Uint8Array | string>) {
  const body = new FormData()
  for (const [name, content] of Object.entries(files)) body.append(name, new Blob([content]), name)
  const answer = await createApi(referee).request('/ui/computer/second-model', { method: 'PUT', body })
  const { error } = await answer.json()
  return error ? { error: english.say(error) } : {}
}

test('a folder without the model is refused with its cause, and nothing of it is kept', async () => {
  const referee = openTestReferee()
  const settings = 'PostProcess:\n  character_dict: [a, b]\n'
  const ours = readFileSync(resourcePath('models', 'recogniser.onnx'))

  expect((await send(referee, {})).error).toMatch(/^That folder has no inference.onnx/)
  expect((await send(referee, { 'inference.onnx': ours })).error).toMatch(/has no inference.yml/)
  for (const network of ['<!doctype html>', ours]) {
    const { error } = await send(referee, { 'inference.onnx': network, 'inference.yml': settings })
    expect(error).toMatch(/^Those files are damaged, or belong to another model/)
  }
  expect(existsSync(referee.layout.secondModel)).toBe(false)
  expect(readdirSync(referee.layout.drafts)).toEqual([])
})

test.skipIf(!real)(
  'the model is copied, survives a bad second try, and is there after a restart',
  async () => {
    vi.stubEnv('STRIKEOUT_SECOND_MODEL', '')
    const referee = openTestReferee()
    const files = Object.fromEntries(
      ['inference.onnx', 'inference.yml'].map((name) => [name, readFileSync(join(real, name))]),
    )
    expect(await send(referee, files)).toEqual({})
    const cutOff = { ...files, 'inference.onnx': files['inference.onnx'].subarray(0, 1e6) }
    expect((await send(referee, cutOff)).error).toMatch(/damaged/)
    await referee.close()

    const { layout } = openTestReferee(referee.dataDir)
    expect(findSecondModel(layout.secondModel)).toMatchObject({ source: 'chosen' })
    expect(readFileSync(join(layout.secondModel, 'inference.onnx')).equals(files['inference.onnx'])).toBe(
      true,
    )
  },
)
