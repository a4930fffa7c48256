import type { PlanePoint, Projection } from '../answer-sheet/projection.ts'
import { shrink } from '../detect/grey.ts'
import type { GreyImage } from '../image/image.ts'
import { fitGrid, stepsAt, type DiceGrid } from './grid.ts'
import type { DiceNetworks, Peak } from './networks.ts'

/** The long sides at which a photo is searched: from a tray that fills it to one a twentieth as wide. */
const searchSides = [176, 320, 576, 1024]
const mostEnlarged = 1.5
/** The second look sees the tray from straight above, with this many pixels a die and dice of margin. */
const straightPitch = 28
const straightMargin = 2

export const scaled = ({ x, y }: PlanePoint, scale: number): PlanePoint => ({ x: x * scale, y: y * scale })

/** The distance between two dice in the middle of the tray. */
export function pitchOf({ size, toImage }: DiceGrid): number {
  const [along, down] = stepsAt(toImage, { x: (size - 1) / 2, y: (size - 1) / 2 })
  return Math.sqrt(Math.abs(along.x * down.y - along.y * down.x))
}

/** Sampling skips pixels, so a large image is first averaged down to about the scale at which it is seen. */
export function reduced(image: GreyImage, scale: number): { small: GreyImage; toSmall: Projection } {
  if (scale >= 1) return { small: image, toSmall: (point) => point }
  return { small: shrink(image, scale), toSmall: (point) => scaled(point, scale) }
}

export async function findTray(image: GreyImage, networks: DiceNetworks): Promise<DiceGrid | undefined> {
  function gridOf(peaks: Peak[], toImage: Projection): DiceGrid | undefined {
    const inside = ({ x, y }: PlanePoint) => x > 0 && y > 0 && x < image.width && y < image.height
    return fitGrid(peaks.map((peak) => ({ ...peak, ...toImage(peak) })).filter(inside))
  }

  const wanted = searchSides.map((side) => Math.min(mostEnlarged, side / Math.max(image.width, image.height)))
  const scales = [...new Set(wanted)]
  // The smaller views are made from the largest, which is quicker than from the image.
  const largest = Math.min(1, scales.at(-1)!)
  const { small: source } = reduced(image, largest)

  async function lookRoughly(scale: number): Promise<DiceGrid | undefined> {
    const toImage: Projection = (point) => scaled(point, 1 / scale)
    const [width, height] = [image.width * scale, image.height * scale]
    const { small } = reduced(source, scale / largest)
    return gridOf(await networks.findDice(small, width, height, scale > 1 ? toImage : undefined), toImage)
  }

  async function lookStraight(grid: DiceGrid): Promise<DiceGrid | undefined> {
    const toCell = (at: number) => at / straightPitch - straightMargin - 0.5
    const toImage: Projection = ({ x, y }) => grid.toImage({ x: toCell(x), y: toCell(y) })
    const side = (grid.size + 2 * straightMargin) * straightPitch
    const { small, toSmall } = reduced(image, (1.3 * straightPitch) / pitchOf(grid))
    return gridOf(await networks.findDice(small, side, side, (point) => toSmall(toImage(point))), toImage)
  }

  let best: DiceGrid | undefined
  for (const rough of await Promise.all(scales.map(lookRoughly))) {
    // Far dice that the first look missed, and so the tray's true size, show in the second.
    const grid = rough && (await lookStraight(rough))
    if (grid && grid.support > (best?.support ?? 0)) best = grid
    if (best?.peaks.every((peak) => peak && peak.strength > 0.6)) break
  }
  return best
}
