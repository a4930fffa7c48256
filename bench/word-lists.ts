import assert from 'node:assert/strict'
import { requireSource } from '../scripts/dictionaries/sources.ts'
import type { Client } from '../tests/support/client.ts'
import { jobRow } from './meanwhile.ts'

const stems = (): string[] => requireSource<string[]>('an-array-of-english-words', 'index.json')

/** Sends the files, previews them and keeps the list, as the window does. */
const importing = (files: Record<string, string>, fewest: number) => async (call: Client) => {
  // Encoded beforehand, or this process would itself be slow to see an answer.
  const uploads = Object.entries(files).map(([name, text]) => ({ name, bytes: Buffer.from(text) }))
  return async () => {
    const { id } = await call<{ id: string }>('POST', '/dictionaries/imports')
    const draft = `/dictionaries/imports/${id}`
    for (const { name, bytes } of uploads) await call('POST', `${draft}/files?name=${name}`, bytes)
    const { count } = await call<{ count: number }>('POST', `${draft}/preview`, {})
    assert.ok(count >= fewest, `Only ${count} words`)
    await call('POST', `${draft}/finish`, { label: 'Large' })
  }
}

export const importList = jobRow('Previewing and keeping a 9 MB word list', (call) => {
  const list = ['', 'x', 'y'].flatMap((ending) => stems().map((stem) => stem + ending)).join('\n')
  return importing({ 'large.txt': list }, 750_000)(call)
})

/** As many forms as a French dictionary makes. */
export const importHunspell = jobRow('The same for a Hunspell dictionary of 3 million forms', (call) => {
  const endings = ['ai', 'as', 'ons', 'ez', 'ent', 'ait', 'ions', 'iez', 'era', 'eront', 'asse']
  const aff = [`SFX V Y ${endings.length}`, ...endings.map((ending) => `SFX V 0 ${ending} .`)].join('\n')
  const dic = stems().map((stem) => `${stem}/V`)
  return importing({ 'large.dic': [dic.length, ...dic].join('\n'), 'large.aff': aff }, 3_000_000)(call)
})
