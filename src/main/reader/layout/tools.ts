import pLimit from 'p-limit'
import { foldWord } from '../../../shared/games/boggle/word.ts'
import { InputError } from '../../../shared/input-error.ts'
import { about, message, sentences, type Message } from '../../../shared/messages/message.ts'
import type { Reading } from '../../../shared/reading.ts'
import { makeDecoder, readingOf } from '../decode/decoder.ts'
import { freeReading } from '../decode/free.ts'
import { matchName } from '../decode/names.ts'
import { reconsider, type Recognisers } from '../decode/reconsider.ts'
import type { Detector } from '../detect/maps.ts'
import { openDetector } from '../detect/detector.ts'
import type { GreyImage } from '../image/image.ts'
import type { ReaderName, Task } from '../reader.ts'
import { loadOnce } from '../recognise/load-once.ts'
import { manifests } from '../recognise/manifest.ts'
import { loadRecogniser } from '../recognise/recogniser.ts'
import { runtimeWarning } from '../recognise/runtime.ts'
import { findSecondModel } from '../recognise/second-model.ts'
import type { SecondRecogniser } from '../recognise/second-recogniser.ts'

/** What a reader makes of one crop. */
export interface Recognition {
  /** At first sight, which is enough to lay out the page. */
  reading: Reading
  /** The log-probability of the reading. The scores of a row's entries add up. */
  score: number
  /** Surely only a list number, bullet or tick. */
  isMark: boolean
  /** What the ink spells with no help from the game, and the log-probability of that. */
  free: { text: string; score: number }
  matchName(names: string[]): { name: string; sure: boolean } | undefined
  /** The reading after more thought, which is worth its cost once this ink is known to be one entry. */
  reconsider(): Promise<Reading>
}

export type CropReader = (crop: GreyImage) => Promise<Recognition>

export interface Tools {
  detector: Detector
  readCrop: CropReader
  warnings: Message[]
}

function openModel(task: Task, recognisers: Recognisers): CropReader {
  const decoder = makeDecoder(task)
  const model = manifests.own.version + (recognisers.second ? `+${manifests.second.version}` : '')
  return async (crop) => {
    const frames = await recognisers.own.recognise(crop)
    const choice = decoder.choose(frames)
    const { text, alternatives, confidence, sure } = choice
    let reconsidered: Promise<Reading> | undefined
    return {
      reading: { text, alternatives, confidence, sure },
      score: choice.score,
      isMark: choice.kind === 'mark',
      free: freeReading(frames),
      matchName: (names) => matchName(frames, names),
      reconsider: () =>
        (reconsidered ??= reconsider(crop, frames, choice, recognisers, decoder).then((final) => ({
          ...readingOf(final),
          model,
        }))),
    }
  }
}

const inTurn = pLimit(1)

async function openTesseract(task: Task): Promise<CropReader> {
  const { readCropWithTesseract } = await import('../tesseract/read-crop.ts')
  return async (crop) => {
    const reading = await inTurn(readCropWithTesseract, crop, task)
    const { text, confidence } = reading
    const score = Math.log(Math.max(0.02, confidence))
    const matchName = (names: string[]) => {
      const name = names.find((name) => foldWord(name) === foldWord(text))
      return name === undefined ? undefined : { name, sure: true }
    }
    return {
      reading,
      score,
      isMark: /^\d{1,2}[.)]$/.test(text),
      free: { text, score },
      matchName,
      reconsider: async () => reading,
    }
  }
}

const openRecogniser = loadOnce(loadRecogniser)
let opened: { folder: string; open: () => Promise<SecondRecogniser> } | undefined

/** A copy can come or go while the app runs, so it is looked for each time. */
async function openSecond(
  chosen: string | undefined,
  warnings: Message[],
): Promise<SecondRecogniser | undefined> {
  const found = findSecondModel(chosen)
  if (!found) return undefined
  const { folder, source } = found
  try {
    const { loadSecondRecogniser } = await import('../recognise/second-recogniser.ts')
    if (opened?.folder !== folder) opened = { folder, open: loadOnce(() => loadSecondRecogniser(folder)) }
    return await opened.open()
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    if (source === 'variable') throw new InputError(about('STRIKEOUT_SECOND_MODEL', error.problem))
    warnings.push(sentences(error.problem, message('reader.readWithoutSecondModel')))
    return undefined
  }
}

export async function openTools(task: Task, reader: ReaderName, secondModel?: string): Promise<Tools> {
  const detector = await openDetector()
  const warnings = runtimeWarning ? [runtimeWarning] : []
  if (reader === 'tesseract') return { detector, readCrop: await openTesseract(task), warnings }
  const [own, second] = await Promise.all([openRecogniser(), openSecond(secondModel, warnings)])
  return { detector, readCrop: openModel(task, { own, second }), warnings }
}
