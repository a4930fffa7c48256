import { readFile } from 'node:fs/promises'
import type { Code } from '../../answer-sheet/code.ts'
import { photoSide } from '../image/canvas.ts'
import { decodeImage } from '../image/decode.ts'
import { findCodes } from './find-codes.ts'

/** The codes on each of these sheets, whose photos the reader itself has made. */
export async function codesInFiles(files: string[], onProgress: (share: number) => void): Promise<Code[][]> {
  const codes: Code[][] = []
  for (const file of files) {
    onProgress(codes.length / files.length)
    codes.push(await findCodes((await decodeImage(await readFile(file), photoSide)).image))
  }
  return codes
}
