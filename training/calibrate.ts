// Sets the decoder's scales and threshold from writers left out of training: calibrate.ts FOLDER [MODEL]
import { writeFileSync } from 'node:fs'
import calibration from '../src/main/reader/decode/calibration.json' with { type: 'json' }
import { gameOf } from '../src/main/reader/decode/decoder.ts'
import { gather, latticesOf, weigh, type Scale } from '../src/main/reader/decode/weigh.ts'
import { otherViews, plainView } from '../src/main/reader/recognise/prepare.ts'
import { loadRecogniser } from '../src/main/reader/recognise/recogniser.ts'
import { loadTrials, type Trial } from './trials.ts'

/** A third of what a whole sheet may have, since finding errs too and other writers differ. */
const silentAllowed = 0.005
/** It may soften the network but never sharpen it, since other hands will be stranger than these. */
const temperatures = [1, 1.15, 1.3, 1.5]
const bonuses = [0, 0.5, 1, 1.5, 2, 2.5]
const thresholds = [0.85, 0.9, 0.93, 0.94, 0.95, 0.96, 0.97, 0.98, 0.99, 0.995]

const [folder, model] = process.argv.slice(2)
if (!folder) throw new Error('Name the folder of left-out crops')
const recogniser = await loadRecogniser(model)

async function read({ kind, text, crop, task }: Trial) {
  const game = gameOf(task)
  const views = []
  for (const view of [plainView, ...otherViews])
    views.push(latticesOf(await recogniser.recognise(crop, view), game))
  const texts = gather(views, game)
  const priors = new Map(texts.map(({ text }) => [text, game.prior(text)]))
  return { kind, text, texts, game: { ...game, prior: (text: string) => priors.get(text)! } }
}
type Read = Awaited<ReturnType<typeof read>>

const outcomes = (reads: Read[], scale: Scale) =>
  reads.map(({ text, game, texts }) => {
    const candidates = weigh(texts, { ...game, scale })
    const rank = candidates.findIndex((candidate) => candidate.text === text)
    return {
      rank,
      belief: candidates[rank]?.chance ?? 0,
      chance: candidates[0]?.chance ?? 0,
      sure: candidates.length > 0 && game.isSure(candidates),
    }
  })
type Outcome = ReturnType<typeof outcomes>[number]

const share = (all: Outcome[], test: (outcome: Outcome) => boolean): number =>
  all.filter(test).length / all.length
const percent = (part: number): string => `${(100 * part).toFixed(1)}%`
const isSilent = ({ sure, rank }: Outcome): boolean => sure && rank !== 0

/** The scale that gives what was written the most belief, by log loss. */
function fitScale(reads: Read[]): Scale {
  const scales = temperatures.flatMap((temperature) => bonuses.map((bonus) => ({ temperature, bonus })))
  const losses = scales.map((scale) =>
    outcomes(reads, scale).reduce((loss, { belief }) => loss - Math.log(0.002 + belief), 0),
  )
  return scales[losses.indexOf(Math.min(...losses))]!
}

function report(kind: Trial['kind'], all: Outcome[]): void {
  const first = percent(share(all, ({ rank }) => rank === 0))
  const three = percent(share(all, ({ rank }) => rank >= 0 && rank < 3))
  const review = `, review ${percent(share(all, ({ sure }) => !sure))}, silent ${percent(share(all, isSilent))}`
  // These sums are seldom legal, so all would be reviewed.
  console.log(`${kind} (${all.length}): first ${first}, three ${three}${kind === 'sums' ? '' : review}`)
  const edges = [0, 0.5, 0.8, 0.95, 0.99, 1.01]
  for (const [i, low] of edges.slice(0, -1).entries()) {
    const band = all.filter(({ chance }) => chance >= low && chance < edges[i + 1]!)
    const right = percent(share(band, ({ rank }) => rank === 0))
    if (band.length > 0) console.log(`  confidence from ${low}: ${right} of ${band.length} right`)
  }
}

const reads: Read[] = []
for (const trial of loadTrials(folder)) reads.push(await read(trial))
const ofKind = (kind: Trial['kind']): Read[] => reads.filter((read) => read.kind === kind)

Object.assign(calibration.words, fitScale(ofKind('words')))
Object.assign(calibration.sums, fitScale(ofKind('sums')))
for (const threshold of thresholds) {
  calibration.words.sureFrom = threshold
  if (share(outcomes(ofKind('words'), calibration.words), isSilent) <= silentAllowed) break
}
for (const kind of ['words', 'capitals', 'sums'] as const) {
  report(kind, outcomes(ofKind(kind), calibration[kind === 'sums' ? kind : 'words']))
}
const file = new URL('../src/main/reader/decode/calibration.json', import.meta.url)
writeFileSync(file, `${JSON.stringify(calibration, undefined, 2)}\n`)
