// Shows how well likeness tells one writer's glyphs apart, to choose `alike` by: likeness.ts FOLDER
import { makeEmbedding } from '../src/main/reader/decode/embedding.ts'
import { foldFrames } from '../src/main/reader/decode/lattice.ts'
import { loadRecogniser } from '../src/main/reader/recognise/recogniser.ts'
import { likeness, parseEmbedding, type Glyph } from '../src/shared/glyphs.ts'
import { loadTrials } from './trials.ts'

const [folder] = process.argv.slice(2)
if (!folder) throw new Error('Name the folder of left-out crops')
const recogniser = await loadRecogniser()

const hands = new Map<string, Glyph[]>()
for (const { kind, text, writer, crop, language } of loadTrials(folder)) {
  // Spliced crops use the same ink twice, which would look like a steady hand.
  if (kind !== 'english' && kind !== 'words') continue
  const frames = await recogniser.recognise(crop)
  if (frames.count < text.length) continue
  const glyphs = parseEmbedding(makeEmbedding(text, foldFrames(frames, language.folding), frames))
  hands.set(writer, [...(hands.get(writer) ?? []), ...glyphs])
}

const [same, different]: [number[], number[]] = [[], []]
for (const glyphs of hands.values())
  for (const [i, a] of glyphs.entries())
    for (const b of glyphs.slice(0, i)) (a.symbol === b.symbol ? same : different).push(likeness(a, b))

for (let hundredths = 68; hundredths <= 84; hundredths++) {
  const passing = (pairs: number[]): string =>
    `${((100 * pairs.filter((near) => 100 * near >= hundredths).length) / pairs.length).toFixed(2)}%`
  console.log(`0.${hundredths}: ${passing(same)} of the same letter, ${passing(different)} of different ones`)
}
