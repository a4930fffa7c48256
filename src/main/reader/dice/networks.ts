import { readFile } from 'node:fs/promises'
import { sigmoid } from '../../../shared/numbers.ts'
import { resourcePath } from '../../resources.ts'
import type { PlanePoint, Projection } from '../answer-sheet/projection.ts'
import { greyAt } from '../detect/grey.ts'
import { renderView } from '../detect/view.ts'
import type { GreyImage } from '../image/image.ts'
import { openSession } from '../recognise/runtime.ts'

/** The middle of a die's top face. `strength` runs from 0 to 1. */
export interface Peak extends PlanePoint {
  strength: number
}

/** The two networks that `training/dice` makes. */
export interface DiceNetworks {
  /** Looks at a view of the image in which dice lie 15 to 46 pixels apart. The peaks are in the view's pixels. */
  findDice(image: GreyImage, width: number, height: number, toImage?: Projection): Promise<Peak[]>
  /** Each face's chance, with `''` for no die. `toImage` counts in dice, from this one's middle. */
  readFace(image: GreyImage, toImage: Projection): Promise<Record<string, number>>
}

const faintestPeak = 0.2

function resample(image: GreyImage, toImage: Projection, width: number, height: number): Float32Array {
  const greys = new Float32Array(width * height)
  for (let row = 0, at = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const { x, y } = toImage({ x: column + 0.5, y: row + 0.5 })
      greys[at++] = greyAt(image, x, y)
    }
  }
  return greys
}

function findPeaks(logits: Float32Array, width: number, stride: number): Peak[] {
  const heatAt = (at: number) => sigmoid(logits[at] ?? -Infinity)
  const least = Math.log(faintestPeak / (1 - faintestPeak))
  const peaks: Peak[] = []
  logits.forEach((logit, at) => {
    if (logit < least) return
    const [strength, column, row] = [heatAt(at), at % width, Math.floor(at / width)]
    let [x, y, total] = [0, 0, 0]
    for (let down = -1; down <= 1; down++) {
      for (let across = Math.max(-1, -column); across <= Math.min(1, width - 1 - column); across++) {
        const near = heatAt(at + down * width + across)
        if (near > strength) return
        x += near * across
        y += near * down
        total += near
      }
    }
    peaks.push({ x: (column + 0.5 + x / total) * stride, y: (row + 0.5 + y / total) * stride, strength })
  })
  return peaks
}

async function open<Manifest>(name: string, use: 'pictures' | 'crops') {
  const manifest = JSON.parse(await readFile(resourcePath('models', `${name}.json`), 'utf8')) as Manifest
  const session = await openSession(resourcePath('models', `${name}.onnx`), use)
  async function run(greys: Float32Array, width: number, height: number): Promise<Float32Array> {
    const grey = { data: greys, dims: [greys.length / (width * height), 1, height, width] }
    return (await session.run({ grey })).logits!.data
  }
  return { ...manifest, run }
}

export async function loadDiceNetworks(): Promise<DiceNetworks> {
  const finder = await open<{ stride: number; sidesMultipleOf: number }>('dice-finder', 'pictures')
  const { side, span, faces, run } = await open<{ side: number; span: number; faces: string[] }>(
    'dice-faces',
    'crops',
  )
  const padded = (length: number) => Math.ceil(length / finder.sidesMultipleOf) * finder.sidesMultipleOf

  return {
    async findDice(image, across, down, toImage) {
      const [width, height] = [padded(across), padded(down)]
      const greys = toImage
        ? resample(image, toImage, width, height)
        : new Float32Array(renderView(image, { origin: [0, 0], angle: 0, scale: 1, width, height }).data)
      const logits = await finder.run(greys, width, height)
      return findPeaks(logits, width / finder.stride, finder.stride)
    },

    async readFace(image, toImage) {
      // The network errs differently each way up, so four looks are surer than one, and disagree where it guesses.
      const turns = [0, 1, 2, 3].map((quarters) => (quarters * Math.PI) / 2)
      const crops = new Float32Array(turns.length * side * side)
      turns.forEach((angle, turn) => {
        const [cos, sin] = [span * Math.cos(angle), span * Math.sin(angle)]
        const turned: Projection = (pixel) => {
          const [x, y] = [pixel.x / side - 0.5, pixel.y / side - 0.5]
          return toImage({ x: x * cos - y * sin, y: x * sin + y * cos })
        }
        crops.set(resample(image, turned, side, side), turn * side * side)
      })
      const logits = await run(crops, side, side)
      const chances = faces.map(() => 0)
      for (const turn of turns.keys()) {
        const odds = faces.map((_, face) => Math.exp(logits[turn * faces.length + face]!))
        const total = odds.reduce((sum, odd) => sum + odd) * turns.length
        odds.forEach((odd, face) => (chances[face]! += odd / total))
      }
      return Object.fromEntries(faces.map((face, index) => [face, chances[index]!]))
    },
  }
}
