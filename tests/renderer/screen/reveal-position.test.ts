import fc from 'fast-check'
import { expect, test } from 'vitest'
import { positionAt } from '../../../src/renderer/screen/reveal-position.ts'

const beats = fc.array(fc.record({ milliseconds: fc.integer({ min: 1, max: 20 }) }), { minLength: 1 })

test('a window that joins a reveal shows what one that played all along does, and then its last beat', () => {
  const joins = fc.property(beats, fc.nat(), fc.nat(150), (beats, from, passed) => {
    const cue = { index: from % beats.length, at: 1000, isPaused: false }
    const played = beats.flatMap(({ milliseconds }, index) =>
      index < cue.index
        ? []
        : Array.from({ length: milliseconds }, (_, gone) => ({ index, left: milliseconds - gone })),
    )
    const last = { index: beats.length - 1, left: beats.at(-1)!.milliseconds }
    expect(positionAt(beats, cue, 1000 + passed)).toEqual(played[passed] ?? last)
    expect(positionAt(beats, { ...cue, isPaused: true }, 1000 + passed).index).toBe(cue.index)
  })
  fc.assert(joins, { seed: 19 })
})
