import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import pLimit from 'p-limit'
import { makeBoardText } from '../../shared/games/boggle/board.ts'
import { InputError } from '../../shared/input-error.ts'
import { about, message, type Fact, type Message } from '../../shared/messages/message.ts'
import type { Box, PlacedReading } from '../../shared/reading.ts'
import type { RoundFile } from '../files/round-file.ts'
import { settleDice, type SeenDice } from '../reader/one-photo/settle-dice.ts'
import { createReader } from '../reader/process/client.ts'
import type { EarlierPage, ReaderName, SheetPhoto, TrayReading } from '../reader/reader.ts'
import { requestFor, type TableToRead } from '../reader/request.ts'
import { boxInOriginal } from '../reader/sheets/origin.ts'
import { labelOf, photosOf, readPhoto, type GivenPhoto, type PhotoIndex } from './given-photos.ts'
import { showProgress } from './output.ts'
import { chooseTray, findOtherDice, sayDoubts } from './photo-dice.ts'
import { findWriters, type OwnedSheet, type ReadSheet } from './writers.ts'

export interface PhotoReading extends PlacedReading, PhotoIndex {
  /** In a PDF, counted from 1. */
  page?: number
}

/** All that one player's sheets hold. */
export interface PhotoList {
  readings: PhotoReading[]
  /** One of the sheets may be someone else's. */
  isGuessed: boolean
}

/** What a round's photos show. */
interface Photographed {
  sheets: OwnedSheet[]
  /** Only where the round file gives no board. */
  dice?: SeenDice
  warnings: Message[]
}

interface CutFile {
  given: GivenPhoto
  sheets: SheetPhoto[]
  tray?: TrayReading
}

/** Enough to keep the reader busy, without every file of a round in memory. */
const FILES_AT_ONCE = 3

const blameOn = (label: Fact) => (error: unknown) =>
  Promise.reject(
    error instanceof InputError ? new InputError(about(label, error.problem), { cause: error }) : error,
  )

function entriesOf({ given, photo, reading }: ReadSheet): PhotoReading[] {
  // A player's photo that is all one sheet is spoken of as it is once turned upright.
  const isWhole = photo.among === 1 && photo.origin.corner.every((value) => value === 0)
  const place = (box: Box) =>
    given.owner && isWhole
      ? (box.map((value) => Math.round(value / photo.origin.scale)) as Box)
      : boxInOriginal(box, photo, reading)
  return reading.entries.map((entry) => ({
    ...entry,
    ...given.index,
    page: photo.page,
    box: place(entry.box),
  }))
}

/** The same for two files whose photos would be read alike, wherever the files lie. */
function keyOf({ board, dealFor, chosen, photos, players, after }: RoundFile): string {
  const places = (paths: string[]) => paths.map((path) => resolve(path))
  const seats = players.map(({ seat, typed, photos }) => [seat, typed.length, places(photos)])
  const dice = [board && dealFor(board), chosen?.language, chosen?.dictionary.hash]
  return `${JSON.stringify([dice, places(photos), seats])}\n${after ? keyOf(after) : ''}`
}

/** The latest photo of a page has all its ink, so it stands for the others. */
function pagesAmong(sheets: OwnedSheet[]): EarlierPage[] {
  const outdated = new Set(sheets.flatMap(({ reading: { samePage } }) => (samePage?.sure ? samePage.id : [])))
  return sheets.flatMap(({ reading: { ink } }, id) => (ink && !outdated.has(id) ? { id, ink } : []))
}

/** Reads the photos of any number of rounds with one reader. */
export class PhotoDesk {
  readonly #reader = createReader()
  readonly #readerName: ReaderName
  readonly #read = new Map<string, Photographed>()
  #scratch: string | undefined

  constructor(readerName: ReaderName) {
    this.#readerName = readerName
  }

  /** `lists` are in the order of the players. */
  async readRound(round: RoundFile): Promise<Omit<Photographed, 'sheets'> & { lists: PhotoList[] }> {
    const { sheets, ...rest } = await this.#photographed(round)
    const lists = round.players.map(({ seat }) => {
      const own = sheets.filter(({ writer }) => writer === seat.name)
      return { readings: own.flatMap(entriesOf), isGuessed: own.some(({ sure }) => !sure) }
    })
    return { ...rest, lists }
  }

  /** The rounds that it comes `after` are read first, once for all that follow them. */
  async #photographed(round: RoundFile): Promise<Photographed> {
    const key = keyOf(round)
    const photographed =
      this.#read.get(key) ??
      (await this.#readPhotos(round, await this.#sheetsUpTo(round.after)).finally(() => showProgress('')))
    this.#read.set(key, photographed)
    return photographed
  }

  async close(): Promise<void> {
    await this.#reader.close()
    if (this.#scratch) rmSync(this.#scratch, { recursive: true, force: true })
  }

  /** Oldest first, so that a sheet keeps its index from round to round. */
  async #sheetsUpTo(round: RoundFile | undefined): Promise<OwnedSheet[]> {
    if (!round) return []
    const before = await this.#sheetsUpTo(round.after)
    return [...before, ...(await this.#photographed(round).catch(blameOn(round.path))).sheets]
  }

  async #readPhotos(round: RoundFile, earlier: OwnedSheet[]): Promise<Photographed> {
    const warnings: Message[] = []
    const warn = (warning: Message) => void warnings.push(warning)
    const files = await pLimit(FILES_AT_ONCE).map(photosOf(round, warn), (given) => this.#cut(given, round))
    const trays = files.flatMap(({ given: { path, owner }, tray }) => (tray && !owner ? { path, tray } : []))
    const seats = round.players.map(({ seat }) => seat)
    const dictionary = round.chosen && { file: this.#fileOf(round.chosen), extraWords: [] }
    const table = {
      seats,
      dictionary,

      reader: this.#readerName,
      earlierPages: pagesAmong(earlier),
    }
    const readFor = async (board: string) =>
      (
        await Promise.all(files.map((file) => this.#readFile(file, { ...table, ...round.dealFor(board) })))
      ).flat()

    if (round.board !== undefined) {
      const { setup } = round.dealFor(round.board)
      if ('board' in setup) warnings.push(...findOtherDice(trays, { board: setup.board, doubts: [] }))
      return { sheets: findWriters(round, await readFor(round.board), earlier, warn), warnings }
    }
    const seen = chooseTray(trays)
    let sheets = await readFor(makeBoardText(seen.board))
    const typed = round.players.flatMap(({ typed }) => typed.map(({ text }) => ({ text, sure: true })))
    const written = [...typed, ...sheets.flatMap(({ reading }) => reading.entries)]
    const dice = settleDice(seen, written, round.chosen!.dictionary, round.chosen!.language)
    if (dice.board.some((face, die) => face !== seen.board[die]))
      sheets = await readFor(makeBoardText(dice.board))
    warnings.push(...sayDoubts(dice))
    return { sheets: findWriters(round, sheets, earlier, warn), dice, warnings }
  }

  async #cut(given: GivenPhoto, { readsDice, chosen }: RoundFile): Promise<CutFile> {
    const file = readPhoto(given.path)
    const contents = readsDice
      ? this.#reader.takeIn(file, chosen?.language)
      : this.#reader.prepare(file).then((sheets) => ({ sheets }))
    return { given, ...(await contents.catch(blameOn(given.path))) }
  }

  #readFile({ given, sheets }: CutFile, table: TableToRead): Promise<ReadSheet[]> {
    const read = async (sheet: SheetPhoto): Promise<ReadSheet> => {
      const { jpeg, ...photo } = sheet
      const label = labelOf(given, sheet, sheets)
      const onProgress = (share: number): void =>
        showProgress(message('cli.progress', { percent: Math.round(100 * share), sheet: label }))
      const request = requestFor(table, jpeg, photo.among === 1 ? given.owner?.id : undefined)
      const reading = await this.#reader.read(request, { onProgress }).catch(blameOn(label))
      delete reading.turned
      return { given, label, photo, reading }
    }
    return Promise.all(sheets.map(read))
  }

  /** The reader is another process, so a word list must reach it as a file. */
  #fileOf({ dictionary, compiled }: NonNullable<RoundFile['chosen']>): string {
    if (!compiled) return dictionary.file
    this.#scratch ??= mkdtempSync(join(tmpdir(), 'strikeout-'))
    const file = join(this.#scratch, `${dictionary.hash}.dict`)
    writeFileSync(file, compiled)
    return file
  }
}
