// Fits the odds in both manifests, and `alike`, on writers who were left out of training: calibrate.ts FOLDER
// Without a second model, as the app would find it, only the manifest of our own is fitted.
import { writeFileSync } from 'node:fs'
import { makeEmbedding } from '../src/main/reader/decode/embedding.ts'
import { foldFrames } from '../src/main/reader/decode/lattice.ts'
import { readOtherViews } from '../src/main/reader/decode/reconsider.ts'
import { slipKinds } from '../src/main/reader/decode/slips.ts'
import { gather, weigh } from '../src/main/reader/decode/weigh.ts'
import { manifestFiles, manifests, type Calibration } from '../src/main/reader/recognise/manifest.ts'
import { loadRecogniser } from '../src/main/reader/recognise/recogniser.ts'
import { findSecondModel } from '../src/main/reader/recognise/second-model.ts'
import { loadSecondRecogniser } from '../src/main/reader/recognise/second-recogniser.ts'
import { leadOf } from '../src/shared/doubts/lead.ts'
import { parseEmbedding, type Glyph } from '../src/shared/glyphs.ts'
import { fitWeights, type Example } from './fit-odds.ts'
import { fitAlike } from './likeness.ts'
import { loadTrials, type Trial } from './trials.ts'

/** Where the fit starts, so that its result owes nothing to the one before. */
const ink = { ink: 0.7, letter: 1 }
const forWords = {
  // Sums have none: the left-out ones are too few and too clean to fit it.
  softInk: 0,
  rare: -2.5,
  obscure: 0,
  offBoard: -5,
  strayLetter: -1,
  tooShort: -2,
  traceable: -5,
  misspelt: -9,
  ...Object.fromEntries(slipKinds.map((kind) => [kind, 0])),
}
const start = {
  words: { ...ink, ...forWords, misspeltLetter: 0, miscounted: 0, none: -8 },
  sums: { ...ink, none: -12 },
}

/** No left-out sum was written in a game, so how much a sum's form counts cannot be fitted. */
const fixedForSums = { form: 1, illFormed: -9 }

/** Half of what a whole sheet may have, since finding errs too and other hands are stranger than these. */
const silentAllowed = 0.005
const thresholds = [0.97, 0.98, 0.99, 0.995]

type Read = Example & Pick<Trial, 'kind' | 'idiom'>

function outcomeOf({ text, hypotheses, idiom }: Read, calibration: Calibration) {
  const weighed = weigh(hypotheses, calibration[idiom.kind])
  const lead = leadOf(weighed)
  const sure = lead !== undefined && idiom.isSure(lead, weighed, calibration.sureFrom)
  return { right: lead?.text === text, chance: lead?.chance ?? 0, sure }
}

const shareOf = <T>(all: T[], test: (one: T) => boolean): number => all.filter(test).length / all.length
const percent = (part: number): string => `${(100 * part).toFixed(1)}%`

function fit(reads: Read[]): Calibration {
  const { words = [], sums = [] } = Object.groupBy(reads, ({ idiom }) => idiom.kind)
  const odds = { words: fitWeights(words, start.words), sums: fitWeights(sums, start.sums, fixedForSums) }
  const isSafe = (sureFrom: number): boolean => {
    const outcomes = words.map((read) => outcomeOf(read, { ...odds, sureFrom }))
    return shareOf(outcomes, ({ sure, right }) => sure && !right) <= silentAllowed
  }
  return { ...odds, sureFrom: thresholds.find(isSafe) ?? thresholds.at(-1)! }
}

function report(title: string, reads: Read[], calibration: Calibration): void {
  console.log(title, JSON.stringify(calibration))
  for (const [kind, some] of Map.groupBy(reads, ({ kind }) => kind)) {
    const first = shareOf(some, (read) => outcomeOf(read, calibration).right)
    if (kind !== 'junk') console.log(`  ${kind}: first guess right in ${percent(first)} of ${some.length}`)
  }
  const edges = [0.99, 0.95, 0.8, 0.5, 0]
  const outcomes = reads.map((read) => outcomeOf(read, calibration))
  for (const edge of edges) {
    const band = outcomes.filter(({ chance }) => edges.find((low) => chance >= low) === edge)
    const stated = percent(band.reduce((sum, { chance }) => sum + chance, 0) / band.length)
    const right = percent(shareOf(band, ({ right }) => right))
    if (band.length > 0)
      console.log(`  chance from ${edge}: ${stated} stated, ${right} right, of ${band.length}`)
  }
}

const [folder] = process.argv.slice(2)
if (!folder) throw new Error('Name the folder of left-out crops')
const found = findSecondModel()
const recognisers = {
  own: await loadRecogniser(),
  second: found && (await loadSecondRecogniser(found.folder)),
}

const reads: Record<'own' | 'second', Read[]> = { own: [], second: [] }
const hands = new Map<string, Glyph[]>()
for (const { crop, writer, ...trial } of loadTrials(folder)) {
  const [frames, views, second] = await Promise.all([
    recognisers.own.recognise(crop),
    readOtherViews(crop, recognisers.own),
    recognisers.second?.recognise(crop),
  ])
  const own = [frames, ...views]
  // Spliced crops use the same ink twice, which would look like a steady hand.
  if (['english', 'children', 'words'].includes(trial.kind) && frames.count >= trial.text.length) {
    const embedding = makeEmbedding(trial.text, foldFrames(frames, trial.idiom.folding), frames)
    hands.set(writer, [...(hands.get(writer) ?? []), ...parseEmbedding(embedding)])
  }
  reads.own.push({ ...trial, hypotheses: gather({ own }, trial.idiom) })
  if (second) reads.second.push({ ...trial, hypotheses: gather({ own, second }, trial.idiom) })
}

const likeness = fitAlike(hands.values())
console.log(`A likeness of ${likeness.alike} finds ${percent(likeness.found)} of a writer's like letters`)
manifests.own.alike = likeness.alike
for (const name of found ? (['own', 'second'] as const) : (['own'] as const)) {
  const calibration = fit(reads[name])
  report(name === 'own' ? 'Our own model' : 'Both models', reads[name], calibration)
  writeFileSync(manifestFiles[name], `${JSON.stringify({ ...manifests[name], calibration }, undefined, 2)}\n`)
}
if (!found) console.warn('There is no second model, so the odds for both together are those of before.')
