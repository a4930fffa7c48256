import { expect, test } from 'vitest'
import { makePatch, unknownNature } from '../../../../src/main/reader/detect/patch.ts'
import { siftRow, toEntry } from '../../../../src/main/reader/layout/entry.ts'

const body = 8
const survey = { view: { origin: [0, 0], angle: 0, scale: 1 }, photo: { width: 200, height: 100 } }

/** Ink of a word's size, with the map's chance that it is writing, what it spells and the ink's own chance of ITS. */
function piece({ writing, spelt = 'ihs', score = -4, ink = 0.0001, left = 10 }) {
  const cells = Array.from(
    { length: 24 * body },
    (_, at) => 200 * (20 + Math.floor(at / 24)) + left + (at % 24),
  )
  const candidates = [{ text: 'its', chance: 0.6, ink }]
  const reading = { text: 'its', alternatives: ['lit'], confidence: 0.6, sure: false, candidates }
  return {
    patch: makePatch(cells, 200, { ...unknownNature(0), writing }),
    recognition: { reading, free: { text: spelt, score }, isMark: false, reconsider: async () => reading },
  }
}

test('ink that hardly looks like writing has no best guess that it does not spell', async () => {
  expect(await toEntry(piece({ writing: 0.45 }), survey)).toMatchObject({
    text: '',
    alternatives: ['its', 'lit'],
    suspect: true,
  })
})

test.each([
  ['a hard word', { writing: 0.85 }],
  ['a faint one that is legible', { writing: 0.45, ink: 0.5 }],
])('%s keeps its best guess', async (_, plan) => {
  expect((await toEntry(piece(plan), survey)).text).toBe('its')
})

test('a stain is no entry, but a word that is as faint is one', () => {
  const [stain, word] = [piece({ writing: 0.2 }), piece({ writing: 0.2, spelt: 'its', score: -0.5 })]
  expect([stain, word].map((one) => siftRow([one], 'words', body).entries)).toEqual([[], [word]])
})

test('a number with a full stop is no entry before a word, though it might be one alone', () => {
  const [number, word] = [piece({ writing: 0.75, spelt: '11.' }), piece({ writing: 0.9, left: 50 })]
  expect(siftRow([number, word], 'words', body).entries).toEqual([word])
  expect(siftRow([number], 'words', body).entries).toEqual([number])
})
