import { resourcePath } from '../../resources.ts'
import type { GreyImage } from '../image/image.ts'
import { alphabet } from './alphabet.ts'
import type { ShapedFrames } from './frames.ts'
import { manifests } from './manifest.ts'
import { plainView, prepare, type Distortion } from './prepare.ts'
import { openSession } from './runtime.ts'

export interface Recogniser {
  /** The crop is one levelled entry in dark ink on even paper, at any scale. Empty paper gives no frames. */
  recognise(crop: GreyImage, view?: Distortion): Promise<ShapedFrames>
}

export async function loadRecogniser(file = resourcePath('models', 'recogniser.onnx')): Promise<Recogniser> {
  const session = await openSession(file, 'crops')
  const { name, channels } = manifests.own.input
  return {
    async recognise(crop, view = plainView) {
      const ink = prepare(crop, view)
      if (!ink) return { count: 0, chances: new Float32Array(), shapes: new Float32Array() }
      const output = await session.run({
        [name]: { data: ink.data, dims: [1, channels, ink.height, ink.width] },
      })
      const chances = output.frames!.data.map(Math.exp)
      return { count: chances.length / alphabet.length, chances, shapes: output.shapes!.data }
    },
  }
}
