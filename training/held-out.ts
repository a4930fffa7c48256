// The folder of crops that `recogniser/evaluate.py` leaves.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { GreyImage } from '../src/main/reader/image/image.ts'

export interface HeldOutCrop {
  file: string
  kind: 'english' | 'children' | 'words' | 'misspelt' | 'capitals' | 'sums' | 'digits' | 'german' | 'french'
  text: string
  writer: string
  /** The word that a misspelling stands for. */
  meant: string
}

export const readIndex = (folder: string): HeldOutCrop[] =>
  JSON.parse(readFileSync(join(folder, 'index.json'), 'utf8')) as HeldOutCrop[]

export function readPgm(file: string): GreyImage {
  const bytes = readFileSync(file)
  const [header, width, height] = /^P5\s(\d+) (\d+)\s255\s/.exec(bytes.toString('latin1', 0, 30))!
  return { width: Number(width), height: Number(height), data: bytes.subarray(header.length) }
}
