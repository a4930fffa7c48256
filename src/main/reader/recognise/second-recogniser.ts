import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { parse } from 'yaml'
import { z } from 'zod'
import { foldWord } from '../../../shared/games/boggle/word.ts'
import { InputError } from '../../../shared/input-error.ts'
import { message } from '../../../shared/messages/message.ts'
import type { GreyImage } from '../image/image.ts'
import { alphabet, classOfLetter, crossedOut, markedClasses, tick } from './alphabet.ts'
import type { Frames } from './frames.ts'
import type { Ink } from './ink.ts'
import { manifests } from './manifest.ts'
import { prepareForSecond } from './prepare.ts'
import { openSession } from './runtime.ts'
import { checkSecondModelFiles, secondModelFiles } from './second-model.ts'

/** PP-OCRv6, a general reader of text, which errs differently from our own model. */
export interface SecondRecogniser {
  /** In our own model's alphabet. Empty paper gives no frames. */
  recognise(crop: GreyImage): Promise<Frames>
}

const settingsSchema = z.object({ PostProcess: z.object({ character_dict: z.array(z.string()) }) })

/** It knows many scripts, and may take a letter or sign of ours for one of theirs. */
const lookAlikes: Record<string, string> = {
  a: 'αΑ∂ɑ',
  b: 'Β',
  ß: 'β',
  e: 'εΕ∈',
  h: 'Η',
  i: 'ιΙ',
  k: 'κΚ',
  m: 'Μ',
  n: 'ηΝ∩',
  o: 'οΟσ〇○口',
  p: 'ρΡ',
  t: 'τΤ†',
  u: 'μυ∪',
  v: 'ν∨',
  w: 'ω',
  x: '×χΧ╳✕✖メ',
  y: 'γΥ',
  z: 'Ζ',
  1: '|',
  '+': '十',
  '-': '−一ー~',
  '=': '二',
  '(': '{〔',
  ')': '}〕',
  '[': '【',
  ']': '】',
  '·': '•∙⋅・',
  ',': '、',
  '.': '。',
  [tick]: '√✔',
}

/** Adds up cases, accents and look-alikes. An underline counts as the blank. */
function classOf(character: string): number {
  const alike = Object.keys(lookAlikes).find((ours) => lookAlikes[ours]!.includes(character))
  const marked = markedClasses.find((one) => one === classOfLetter(character.toLowerCase()))
  const ours = alike ?? marked ?? (foldWord(character) || ' ')
  return ours.length === 1 && ours !== crossedOut ? alphabet.indexOf(ours) : -1
}

function foldClasses(chances: Float32Array, classes: number, ours: [from: number, to: number][]): Frames {
  const count = chances.length / classes
  const folded = new Float32Array(count * alphabet.length)
  for (let t = 0; t < count; t++) {
    let rest = 1
    for (const [from, to] of ours) {
      folded[t * alphabet.length + to]! += chances[t * classes + from]!
      rest -= chances[t * classes + from]!
    }
    folded[(t + 1) * alphabet.length - 1]! += Math.max(0, rest)
  }
  return { count, chances: folded }
}

async function open(folder: string): Promise<SecondRecogniser> {
  const { name, channels, height } = manifests.second.input
  const settings = parse(await readFile(join(folder, secondModelFiles.settings), 'utf8'), {
    schema: 'failsafe',
  })
  const classes = ['_', ...settingsSchema.parse(settings).PostProcess.character_dict, ' ']
  const ours = classes.map((one, at): [number, number] => [at, classOf(one)]).filter(([, to]) => to >= 0)
  const session = await openSession(join(folder, secondModelFiles.network), 'secondOpinions')

  async function run({ width, data }: Ink): Promise<Frames> {
    const grey = data.map((ink) => 1 - 2 * ink)
    const planes = new Float32Array(channels * grey.length)
    for (let channel = 0; channel < channels; channel++) planes.set(grey, channel * grey.length)
    const outputs = await session.run({ [name]: { data: planes, dims: [1, channels, height, width] } })
    const output = Object.values(outputs)[0]!
    if (output.dims.at(-1) !== classes.length)
      throw new Error('The network has other classes than its settings')
    return foldClasses(output.data, classes.length, ours)
  }

  // Another kind of network fails here, and not half way through a sheet.
  await run({ width: height, height, data: new Float32Array(height * height) })
  return {
    async recognise(crop) {
      const ink = prepareForSecond(crop)
      return ink ? run(ink) : { count: 0, chances: new Float32Array() }
    },
  }
}

/** Rejects with an `InputError` unless the folder holds the model. */
export async function loadSecondRecogniser(folder: string): Promise<SecondRecogniser> {
  checkSecondModelFiles(folder)
  try {
    return await open(folder)
  } catch (cause) {
    throw new InputError(message('models.secondDamaged', { folder }), { cause })
  }
}
