import { decodeQRBatch } from 'qr/decode.js'
import type { ColourImage } from '../image/image.ts'
import { parseCode, type Code } from '../../answer-sheet/code.ts'
import type { PlanePoint } from './projection.ts'

export type FoundCode = Code & {
  /** The centres of the code's three squares in the photo: top left, top right and bottom left. */
  squares: [PlanePoint, PlanePoint, PlanePoint]
}

/** A larger photo is searched at half size, where a code is still plain to see. */
const fullSearchLimit = 1400

export async function findCodes(image: ColourImage): Promise<FoundCode[]> {
  const found: FoundCode[] = []
  await decodeQRBatch([image], {
    maxSize: { width: image.width, height: image.height },
    nativeLimit: fullSearchLimit,
    effort: Infinity,
    // A time limit would make the result depend on how busy the machine is.
    timeLimit: Infinity,
    pointsOnDetect({ tl, tr, bl }, text) {
      const code = typeof text === 'string' ? parseCode(text) : undefined
      const copy = ({ x, y }: PlanePoint): PlanePoint => ({ x, y })
      if (code) found.push({ ...code, squares: [copy(tl), copy(tr), copy(bl)] })
    },
  })
  return found
}

/** The clockwise quarter turns that would stand the code upright. */
export function turnsFor({ squares: [left, right] }: FoundCode): 0 | 1 | 2 | 3 {
  const turns = Math.round(Math.atan2(left.y - right.y, right.x - left.x) / (Math.PI / 2))
  return ((turns + 4) % 4) as 0 | 1 | 2 | 3
}

/** The code as it lies once its photo, of the given size, has been turned clockwise. */
export function turnCode(code: FoundCode, width: number, height: number, quarterTurns: number): FoundCode {
  if (quarterTurns === 0) return code
  const squares = code.squares.map(({ x, y }) => ({ x: height - y, y: x })) as FoundCode['squares']
  return turnCode({ ...code, squares }, height, width, quarterTurns - 1)
}
