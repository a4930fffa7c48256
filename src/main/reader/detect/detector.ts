import { resourcePath } from '../../resources.ts'
import { openSession } from '../recognise/runtime.ts'
import type { Detector, CoreTraits } from './maps.ts'

/** The network that `training/finder` makes. */
async function loadNetwork(): Promise<Detector> {
  const session = await openSession(resourcePath('models', 'finder.onnx'))
  return async (image) => {
    const grey = { data: new Float32Array(image.data), dims: [1, 1, image.height, image.width] }
    const outputs = await session.run({ grey })
    const fine = outputs.fine!.data
    const coarse = outputs.coarse!.data
    const [width, height] = [image.width / 2, image.height / 2]
    const traitsAt = (cell: number): CoreTraits => {
      const at = ((cell / width) >> 2) * (width / 4) + ((cell % width) >> 2)
      const plane = (index: number) => coarse[(index * width * height) / 16 + at]!
      return { struck: plane(0), mark: plane(1), direction: [plane(2), plane(3)], printed: plane(4) }
    }
    return {
      width,
      height,
      ink: fine.subarray(0, width * height),
      core: fine.subarray(width * height),
      traitsAt,
    }
  }
}

let network: Detector | undefined

export async function openDetector(): Promise<{ detector: Detector }> {
  return { detector: (network ??= await loadNetwork()) }
}
