import fc from 'fast-check'
import { expect, test } from 'vitest'
import { makeScorer } from '../../../../src/main/reader/decode/lattice.ts'
import { anyText, search } from '../../../../src/main/reader/decode/search.ts'

const frame = fc
  .array(fc.integer({ min: 1, max: 100 }), { minLength: 3, maxLength: 3 })
  .map((weights) => weights.map((weight) => weight / (weights[0] + weights[1] + weights[2])))
const frames = fc.array(frame, { minLength: 1, maxLength: 5 })

function latticeOf(frames) {
  const row = (i) => Float64Array.from(frames, (frame) => frame[i])
  return { start: 0, blank: row(0), symbols: new Map(Object.entries({ a: row(1), b: row(2) })) }
}

/** The chance of each text, by listing every path through the frames. */
function listTexts(frames) {
  let paths = [['', 1]]
  for (const frame of frames) {
    paths = paths.flatMap(([path, chance]) => frame.map((next, i) => [path + '_ab'[i], chance * next]))
  }
  const texts = new Map()
  for (const [path, chance] of paths) {
    const text = path.replace(/(.)\1+/g, '$1').replaceAll('_', '')
    texts.set(text, (texts.get(text) ?? 0) + chance)
  }
  return texts
}

test('the score of a text is the sum over all the paths that spell it', () => {
  fc.assert(
    fc.property(frames, (frames) => {
      const score = makeScorer(latticeOf(frames))
      for (const [text, chance] of listTexts(frames)) expect(score(text)).toBeCloseTo(Math.log(chance), 8)
    }),
  )
})

test('the search finds the likeliest text', () => {
  fc.assert(
    fc.property(frames, (frames) => {
      const texts = listTexts(frames)
      texts.delete('')
      const [best] = search(latticeOf(frames), anyText, 16)
      expect(texts.get(best)).toBeCloseTo(Math.max(...texts.values()), 10)
    }),
  )
})
