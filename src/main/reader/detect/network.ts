import { resourcePath } from '../../resources.ts'
import { openSession, Tensor } from '../recognise/runtime.ts'
import type { Mapper, Traits } from './maps.ts'

/** The network that `training/finder` makes. */
export async function loadMapper(): Promise<Mapper> {
  const session = await openSession(resourcePath('models', 'finder.onnx'))
  return async (image) => {
    const grey = new Tensor('float32', new Float32Array(image.data), [1, 1, image.height, image.width])
    const outputs = await session.run({ grey })
    const fine = outputs.fine!.data as Float32Array
    const coarse = outputs.coarse!.data as Float32Array
    const [width, height] = [image.width / 2, image.height / 2]
    const traitsAt = (cell: number): Traits => {
      const at = ((cell / width) >> 2) * (width / 4) + ((cell % width) >> 2)
      const plane = (index: number) => coarse[(index * coarse.length) / 4 + at]!
      return { struck: plane(0), mark: plane(1), direction: [plane(2), plane(3)] }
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
