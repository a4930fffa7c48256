import type { SKRSContext2D } from '@napi-rs/canvas'
import type { Box } from '../../src/shared/reading.ts'
import { seededRandom } from './sheets-pen.ts'

/**
 * Each sign's strokes, as x,y in tenths of a digit's height from its top left. A pen rounds the corners within a
 * stroke. Fonts would not do: their 1 has a flag and their signs sit in line, which a hand's need not.
 */
const strokesOf = {
  0: '3,0 0,1 0,9 3,10 6,9 6,1 2.5,0',
  1: '0.5,0 0,10',
  2: '0,2 2,-0.5 6,0 5.5,4 0,10|0,10 6.5,10',
  3: '0,1 4,-1 6.5,3 2,4.7|2,4.7 7,6 5,11 0,9.5',
  4: '3.5,0 0,6.5|0,6.5 7,6.3|5,2 4.8,10',
  5: '6,0 1,0.2|1,0.2 0.5,4.5|0.5,4.5 5,3 7,7.5 4,10.7 0,9.5',
  6: '5,0 1,2 -0.5,8 3,10.5 6.5,8.5 5,4.5 0.5,6.5',
  7: '0,0.2 6.5,0|6.5,0 2.3,10',
  8: '5,1 3,-0.5 -0.5,1.5 3,5 6.5,8 3,10.7 -0.5,8 3,5 6,2 5,1',
  9: '5.5,1.5 3,-0.7 -0.7,2 1.5,5.8 5.5,3.5|5.6,1 5.5,7 4.5,10',
  '+': '0,5 6,5|3,2 3,8',
  '-': '0,5 5.5,5',
  '×': '0,2.5 5,7.5|5,2.5 0,7.5',
  '÷': '0,5 6,5|3,2 3.1,2.3|3,7.8 3.1,8.1',
  '=': '0,3.7 6,3.7|0,6.5 6,6.5',
  '(': '2.7,-1 -1.7,5 2.7,11',
  ')': '0,-1 4.4,5 0,11',
  '.': '0,9.7 0.2,10',
}

export interface SumsHand {
  /** A digit's height in pixels. */
  size: number
  /** The least and the most room between two signs, in digits' heights. A number's digits keep closer. */
  gaps: [least: number, most: number]
  seed: number
}

/** Gives a function that writes a sum from `x`, with its middle at `y`, and tells the box round it. */
export function makeSumsPen(context: SKRSContext2D, { size, gaps: [least, most], seed }: SumsHand) {
  const random = seededRandom(seed)
  const jitter = (reach: number) => (random() * 2 - 1) * reach
  const slant = jitter(0.15)

  function drawSign(sign: string, x: number, y: number): number {
    const unit = (size / 10) * (1 + jitter(0.15))
    const middle = y + jitter(0.1 * size)
    let right = x
    for (const stroke of strokesOf[sign as keyof typeof strokesOf].split('|')) {
      const points = stroke.split(' ').map((pair) => {
        const [u, v] = pair.split(',').map((value) => Number(value) + jitter(0.3)) as [number, number]
        return [x + unit * (u + slant * (5 - v)), middle + unit * (v - 5)] as const
      })
      context.beginPath()
      context.moveTo(...points[0]!)
      points.slice(1, -1).forEach(([u, v], at) => {
        const [nextU, nextV] = points[at + 2]!
        const share = at + 3 === points.length ? 1 : 0.5
        context.quadraticCurveTo(u, v, u + share * (nextU - u), v + share * (nextV - v))
      })
      context.lineTo(...points.at(-1)!)
      context.stroke()
      right = Math.max(right, ...points.map(([u]) => u))
    }
    return right
  }

  return (sum: string, start: number, y: number): Box => {
    Object.assign(context, { strokeStyle: '#27305c', lineWidth: 1 + size / 24, lineCap: 'round' })
    let end = start
    for (const [at, sign] of [...sum].entries()) {
      const isInNumber = /^\d[\d.]$/.test(sum.slice(at - 1, at + 1))
      const gap = isInNumber ? 0.3 + jitter(0.1) : least + random() * (most - least)
      end = drawSign(sign, at ? end + gap * size : start, y)
    }
    return [start, y - size / 2, end - start, size]
  }
}
