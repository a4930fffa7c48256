import { readFile } from 'node:fs/promises'
import { resourcePath } from '../../resources.ts'
import { loadOnce } from '../recognise/load-once.ts'
import { openSession } from '../recognise/runtime.ts'
import type { Detector, CoreTraits } from './maps.ts'

/** Each output's maps, in the order of its channels. */
type Manifest = Record<'fine' | 'coarse', { maps: string[] }>

/** The network that `training/finder` makes. */
async function loadNetwork(): Promise<Detector> {
  const session = await openSession(resourcePath('models', 'finder.onnx'), 'pictures')
  const manifest = JSON.parse(await readFile(resourcePath('models', 'finder.json'), 'utf8')) as Manifest
  return async (image) => {
    const grey = { data: new Float32Array(image.data), dims: [1, 1, image.height, image.width] }
    const outputs = await session.run({ grey })
    const mapsOf = (output: keyof Manifest, ...names: string[]): Float32Array[] => {
      const [{ data }, { maps }] = [outputs[output]!, manifest[output]]
      const size = data.length / maps.length
      return names.map((name) => data.subarray(maps.indexOf(name) * size, (maps.indexOf(name) + 1) * size))
    }
    const [ink, core] = mapsOf('fine', 'ink', 'core')
    const [struck, mark, cosine, sine, print] = mapsOf('coarse', 'struck', 'mark', 'cosine', 'sine', 'print')
    const [width, height] = [image.width / 2, image.height / 2]
    const traitsAt = (cell: number): CoreTraits => {
      const at = ((cell / width) >> 2) * (width / 4) + ((cell % width) >> 2)
      return {
        struck: struck![at]!,
        mark: mark![at]!,
        direction: [cosine![at]!, sine![at]!],
        printed: print![at]!,
      }
    }
    return { width, height, ink: ink!, core: core!, traitsAt }
  }
}

export const openDetector = loadOnce(loadNetwork)
