import { createCanvas } from '@napi-rs/canvas'
import { hashOf } from '../../src/main/files/hash.ts'
import { withoutMetadata } from '../../src/main/reader/image/metadata.ts'
import type { Reader } from '../../src/main/reader/reader.ts'
import type { Box } from '../../src/shared/reading.ts'
import { readingsOf, type Inks } from './readings.ts'

export interface ScriptedSheet {
  name?: string
  isNameUnsure?: boolean
  inks: Inks
  boxes?: Box[]
}

const pictures: Buffer[] = []

function pictureNumber(number: number) {
  pictures[number] ??= createCanvas(200 + number, 200).toBuffer('image/jpeg')
  return pictures[number]
}

/**
 * A reader that sees in each photo what the test says is in it, for tests of the referee that hand in thousands.
 * As with the real one, other dice can give other readings: on a board without an A, the first two entries are one.
 */
export function scriptedReader() {
  const cuts = new Map<string, Buffer[]>()
  const sheets = new Map<string, ScriptedSheet>()
  const trays = new Map()
  let count = 0

  function photoOf(...shown: ScriptedSheet[]) {
    const bytes = pictureNumber(count++)
    const pages = shown.map(() => pictureNumber(count++))
    cuts.set(hashOf(withoutMetadata(bytes)), pages)
    pages.forEach((page, at) => sheets.set(hashOf(page), shown[at]))
    return bytes
  }

  /** The same photo, with the dice in it too. */
  function withTray(bytes, board: string[], doubts = []) {
    const picture = { jpeg: pictureNumber(count++), width: 200, height: 200 }
    trays.set(hashOf(withoutMetadata(bytes)), { shows: 'tray', board, doubts, picture, share: 0.1 })
    return bytes
  }

  const prepare = async (bytes) =>
    cuts
      .get(hashOf(withoutMetadata(bytes)))
      .map((jpeg, _, all) => ({ jpeg, width: 1000, height: 1400, among: all.length, warnings: [] }))
  const readTray = async (bytes) =>
    trays.get(hashOf(withoutMetadata(bytes))) ?? { shows: 'no-tray', problem: { code: 'models.noTray' } }

  const reader = {
    prepare,
    takeIn: async (bytes) => ({ tray: await readTray(bytes), sheets: await prepare(bytes) }),
    readTray,
    async read({ image, task }) {
      const { name, isNameUnsure, inks, boxes } = sheets.get(hashOf(image))
      const entries = readingsOf(inks, boxes)
      if (task.kind === 'words' && !task.board.includes('a') && entries.length > 1)
        entries.splice(0, 2, { ...entries[0], sure: false, box: [0, 0, 200, 110] })
      return { entries, heading: name && { name, sure: !isNameUnsure }, quarterTurns: 0, warnings: [] }
    },
    async readSpot(_, spot) {
      const [x, y, width, height] = spot.box ?? [spot.x, spot.y, 200, 50]
      const halves = [
        [x, y, width / 2, height],
        [x + width / 2, y, width / 2, height],
      ]
      if (spot.kind === 'split') return readingsOf([{ star: 0.6 }, { seat: 0.6 }], halves)
      return readingsOf([{ ration: 0.6, nation: 0.3 }], [[x, y, width, height]])
    },
    readsAtOnce: 2,
    close: async () => {},
  }
  return { reader: reader as Reader, photoOf, withTray }
}
