import { deflateSync, inflateSync } from 'node:zlib'
import { z } from 'zod'
import { stretched, type Scrap } from './scraps.ts'

export interface KeptScrap extends Scrap {
  /** An index into the page's `texts`. A name or a tick belongs to no entry. */
  entry?: number
}

/** All the ink in one photo of a page, by which a later photo of that page is known. */
export interface PageInk {
  width: number
  height: number
  /** What each entry was read as. */
  texts: string[]
  scraps: KeptScrap[]
}

const ZERO = '0'.charCodeAt(0)

const point = z.tuple([z.number(), z.number()])
const side = z.int().min(1).max(5000)
const scrap = z.object({
  centre: point,
  along: point,
  down: point,
  columns: side,
  rows: side,
  isTelling: z.boolean(),
  entry: z.int().optional(),
  greys: z
    .string()
    .regex(/^\d*$/)
    .transform((digits) => new TextEncoder().encode(digits).map((code) => code - ZERO)),
})
const schema = z.object({
  width: z.number().positive(),
  height: z.number().positive(),
  texts: z.array(z.string()),
  scraps: z.array(scrap.refine(({ greys, columns, rows }) => greys.length === columns * rows)),
})

/** Far beyond the fullest page. */
const MOST_BYTES = 4 * 2 ** 20
const LIGHTEST = 5

/** A digit a sample, from the scrap's darkest to its lightest. So few levels leave the paper's grain out. */
const digitsOf = (greys: ArrayLike<number>): string =>
  new TextDecoder().decode(new Uint8Array(stretched(greys).map((grey) => ZERO + Math.round(LIGHTEST * grey))))

export function writePageInk({ scraps, ...page }: PageInk): string {
  const kept = { ...page, scraps: scraps.map((one) => ({ ...one, greys: digitsOf(one.greys) })) }
  const json = JSON.stringify(kept, (_, value) => (typeof value === 'number' ? +value.toFixed(3) : value))
  return deflateSync(json).toString('base64')
}

/** Nothing for text that is damaged or of another make. It may have come in an imported tournament. */
export function parsePageInk(text: string): PageInk | undefined {
  try {
    const json = inflateSync(Buffer.from(text, 'base64'), { maxOutputLength: MOST_BYTES })
    return schema.parse(JSON.parse(json.toString()))
  } catch {
    return undefined
  }
}
