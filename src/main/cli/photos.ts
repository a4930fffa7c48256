import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { limits } from '../../shared/limits.ts'
import type { PlacedReading } from '../../shared/reading.ts'
import { hashOf } from '../files/hash.ts'
import { blame, readInput } from '../files/read.ts'
import type { FilePlayer, RoundFile } from '../files/round-file.ts'
import { formatOf } from '../reader/image/format.ts'
import { createReader } from '../reader/process/client.ts'
import type { ReaderName, SheetReading, Task } from '../reader/reader.ts'
import type { Chosen } from './choose-dictionary.ts'
import { showProgress, tell } from './output.ts'

export interface PhotoReading extends PlacedReading {
  /** An index into the player's `photos`. */
  photo: number
  /** In a PDF, counted from 1. */
  page?: number
}

function warnAbout({ entries, heading, warnings }: SheetReading, sheet: string): void {
  for (const warning of warnings) tell(`${sheet}: ${warning}`)
  if (entries.length === 0) tell(`${sheet}: no writing was found`)
  if (heading && !heading.sure)
    tell(`${sheet}: the first line was taken to be the name ${heading.name}. Check that it is`)
}

/** Reads the photos of any number of rounds with one reader. */
export class PhotoDesk {
  readonly #reader = createReader()
  readonly #readerName: ReaderName
  #scratch: string | undefined

  constructor(readerName: ReaderName) {
    this.#readerName = readerName
  }

  /** What each player's photos hold, in the order of the players. */
  async readRound(round: RoundFile, chosen: Chosen | undefined): Promise<PhotoReading[][]> {
    const firstGiven = new Map<string, { path: string; player: FilePlayer }>()
    const readings: PhotoReading[][] = []
    for (const player of round.players) {
      const { name } = player.seat
      const own: PhotoReading[] = []
      const ownHashes = new Set<string>()
      for (const [photo, path] of player.photos.entries()) {
        const file = readInput(path, 'A photo', limits.photoBytes)
        const hash = hashOf(file)
        const first = firstGiven.get(hash)
        if (ownHashes.has(hash)) {
          tell(`${path}: ${name} has the same photo twice, so it is read once`)
          continue
        }
        if (first) tell(`${path}: ${name} has the same photo as ${first.player.seat.name} (${first.path})`)
        else firstGiven.set(hash, { path, player })
        ownHashes.add(hash)
        const read = await this.#readFile(file, path, this.#taskOf(round, player, chosen), name)
        own.push(...read.map((reading) => ({ ...reading, photo })))
      }
      readings.push(own)
    }
    return readings
  }

  async close(): Promise<void> {
    await this.#reader.close()
    if (this.#scratch) rmSync(this.#scratch, { recursive: true, force: true })
  }

  async #readFile(
    file: Buffer,
    path: string,
    task: Task,
    name: string,
  ): Promise<Omit<PhotoReading, 'photo'>[]> {
    try {
      const isPdf = formatOf(file) === 'pdf'
      const images = isPdf ? (await this.#reader.prepare(file)).map(({ jpeg }) => jpeg) : [file]
      const readings = []
      for (const [at, image] of images.entries()) {
        const sheet = isPdf ? `${path}, page ${at + 1}` : path
        const onProgress = (share: number): void => showProgress(`${Math.round(100 * share)}% of ${sheet}`)
        // Only the player's own name: another player's may be a word on the board.
        const read = await this.#reader.read(
          { image, task, names: [name], reader: this.#readerName },
          { onProgress },
        )
        warnAbout(read, sheet)
        readings.push(...read.entries.map((entry) => (isPdf ? { ...entry, page: at + 1 } : entry)))
      }
      return readings
    } catch (error) {
      throw blame(path, error)
    } finally {
      showProgress('')
    }
  }

  #taskOf({ setup, rules, players }: RoundFile, player: FilePlayer, chosen: Chosen | undefined): Task {
    if (setup.game === 'boggle')
      return { kind: 'words', board: setup.board, dictionaryFile: this.#fileOf(chosen!), extraWords: [] }
    const seats = (rules.allKeys ? players : [player]).map(({ seat }) => seat)
    return { kind: 'sums', setup, rules, seats }
  }

  /** The reader is another process, so a word list must reach it as a file. */
  #fileOf({ dictionary, compiled }: Chosen): string {
    if (!compiled) return dictionary.file
    this.#scratch ??= mkdtempSync(join(tmpdir(), 'strikeout-'))
    const file = join(this.#scratch, `${dictionary.hash}.dict`)
    writeFileSync(file, compiled)
    return file
  }
}
