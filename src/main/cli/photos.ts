import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import pLimit from 'p-limit'
import { InputError } from '../../shared/input-error.ts'
import { limits } from '../../shared/limits.ts'
import { english } from '../../shared/messages/words.ts'
import type { Box, PlacedReading } from '../../shared/reading.ts'
import { hashOf } from '../files/hash.ts'
import { blame, readInput } from '../files/read.ts'
import type { RoundFile } from '../files/round-file.ts'
import { createReader } from '../reader/process/client.ts'
import type { ReaderName, SheetPhoto, SheetReading } from '../reader/reader.ts'
import { requestFor, type TableToRead } from '../reader/request.ts'
import { boxInOriginal } from '../reader/sheets/origin.ts'
import type { Chosen } from './choose-dictionary.ts'
import { showProgress, tell } from './output.ts'

/** An index into the player's `photos`, or into the round's. */
export type PhotoIndex = { photo?: number; roundPhoto?: number }

export interface PhotoReading extends PlacedReading, PhotoIndex {
  /** In a PDF, counted from 1. */
  page?: number
}

type Seat = TableToRead['seats'][number]

interface GivenPhoto {
  path: string
  index: PhotoIndex
  /** Nobody, for a photo of the round. */
  owner?: Seat
}

interface ReadSheet {
  given: GivenPhoto
  /** The file, and where in it the sheet lies. */
  label: string
  photo: SheetPhoto
  reading: SheetReading
}

/** Enough to keep the reader busy, without every file of a round in memory. */
const FILES_AT_ONCE = 3

const readPhoto = (path: string): Buffer => readInput(path, 'A photo', limits.photoBytes)

/** A round's photos, without those that stand twice in one list. */
function photosOf({ photos, players }: RoundFile): GivenPhoto[] {
  const all: GivenPhoto[] = [
    ...players.flatMap(({ seat: owner, photos }) =>
      photos.map((path, photo) => ({ path, index: { photo }, owner })),
    ),
    ...photos.map((path, roundPhoto) => ({ path, index: { roundPhoto } })),
  ]
  const seen = new Map<string, GivenPhoto[]>()
  const nameOf = ({ owner }: GivenPhoto) => owner?.name ?? 'the round'
  return all.filter((given) => {
    const hash = hashOf(readPhoto(given.path))
    const earlier = seen.get(hash) ?? []
    seen.set(hash, [...earlier, given])
    const isRepeat = earlier.some(({ owner }) => owner === given.owner)
    if (isRepeat) tell(`${given.path}: ${nameOf(given)} has the same photo twice, so it is read once`)
    else if (earlier[0])
      tell(`${given.path}: ${nameOf(given)} has the same photo as ${nameOf(earlier[0])} (${earlier[0].path})`)
    return !isRepeat
  })
}

function warnAbout({ label, photo, reading: { entries, heading, warnings, mixed } }: ReadSheet): void {
  for (const warning of [...photo.warnings, ...warnings]) tell(`${label}: ${english.say(warning)}`)
  if (entries.length === 0) tell(`${label}: no writing was found`)
  if (heading && !heading.sure && !mixed)
    tell(`${label}: the first line was taken to be the name ${heading.name}. Check that it is`)
}

/** Whose list a sheet is. Nobody's, if it only lay beside the sheet of the player whose photo it is. */
function writerOf({ given: { owner }, label, photo, reading }: ReadSheet, seats: Seat[]): Seat | undefined {
  const named = seats.find(({ name }) => name === reading.heading?.name)
  if (!owner) {
    if (named && !reading.mixed) return named
    const nameless = reading.mixed ? [] : ['No player’s name was found at the top of the sheet.']
    const causes = [...nameless, ...[...photo.warnings, ...reading.warnings].map(english.say)]
    throw blame(label, new InputError(causes.join(' ')))
  }
  if (photo.among === 1) {
    if (named && named !== owner && !reading.mixed)
      tell(`${label}: The name at the top is ${named.name}, not ${owner.name}.`)
    return owner
  }
  const isAnothers = named && named !== owner && reading.heading?.sure
  const outcome = isAnothers
    ? `this one is ${named.name}’s, so it is left out`
    : `this one is taken for ${owner.name}’s`
  tell(`${label}: ${owner.name}’s photo shows ${photo.among} sheets, and ${outcome}`)
  return isAnothers ? undefined : owner
}

function entriesOf({ given, photo, reading }: ReadSheet): PhotoReading[] {
  // A player's photo of one sheet is spoken of as it is once turned upright.
  const place = (box: Box) =>
    given.owner && photo.among === 1
      ? (box.map((value) => Math.round(value / photo.origin.scale)) as Box)
      : boxInOriginal(box, photo, reading)
  return reading.entries.map((entry) => ({
    ...entry,
    ...given.index,
    page: photo.page,
    box: place(entry.box),
  }))
}

/** Reads the photos of any number of rounds with one reader. */
export class PhotoDesk {
  readonly #reader = createReader()
  readonly #readerName: ReaderName
  #scratch: string | undefined

  constructor(readerName: ReaderName) {
    this.#readerName = readerName
  }

  /** What each player's sheets hold, in the order of the players. */
  async readRound(round: RoundFile, chosen: Chosen | undefined): Promise<PhotoReading[][]> {
    const { setup, rules } = round
    const seats = round.players.map(({ seat }) => seat)
    const dictionary = chosen && { file: this.#fileOf(chosen), extraWords: [] }
    const table = { setup, rules, seats, dictionary, reader: this.#readerName }
    const files = await pLimit(FILES_AT_ONCE)
      .map(photosOf(round), (given) => this.#readFile(given, table))
      .finally(() => showProgress(''))
    const byWriter = Map.groupBy(files.flat(), (sheet) => {
      const writer = writerOf(sheet, seats)
      if (writer) warnAbout(sheet)
      return writer
    })
    return seats.map((seat) => {
      const sheets = byWriter.get(seat) ?? []
      const named = sheets.filter(({ given }) => !given.owner)
      if (named.length > 1) tell(`${named[1]!.label}: ${seat.name}’s name is also on ${named[0]!.label}`)
      if (round.photos.length > 0 && !sheets.length && !round.players[seat.id]!.typed.length)
        tell(`${round.path}: no sheet of ${seat.name}’s was found`)
      return sheets.flatMap(entriesOf)
    })
  }

  async close(): Promise<void> {
    await this.#reader.close()
    if (this.#scratch) rmSync(this.#scratch, { recursive: true, force: true })
  }

  async #readFile(given: GivenPhoto, table: TableToRead): Promise<ReadSheet[]> {
    const { path, owner } = given
    const blameOn = (label: string) => (error: unknown) => Promise.reject(blame(label, error))
    const photos = await this.#reader.prepare(readPhoto(path)).catch(blameOn(path))
    const read = async (photo: SheetPhoto): Promise<ReadSheet> => {
      const { page, among } = photo
      const number = photos.filter((other) => other.page === page).indexOf(photo) + 1
      const label = [path, page && `page ${page}`, among > 1 && `sheet ${number} of ${among}`]
        .filter(Boolean)
        .join(', ')
      const onProgress = (share: number): void => showProgress(`${Math.round(100 * share)}% of ${label}`)
      const request = requestFor(table, photo.jpeg, among === 1 ? owner?.id : undefined)
      const reading = await this.#reader.read(request, { onProgress }).catch(blameOn(label))
      return { given, label, photo, reading }
    }
    return Promise.all(photos.map(read))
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
