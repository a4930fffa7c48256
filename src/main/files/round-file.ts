import { existsSync, realpathSync } from 'node:fs'
import { dirname, isAbsolute, join } from 'node:path'
import { gameOf } from '../../shared/games/registry.ts'
import { InputError } from '../../shared/input-error.ts'
import type { LanguageName } from '../../shared/languages/names.ts'
import { limits } from '../../shared/limits.ts'
import { about, message, type Message } from '../../shared/messages/message.ts'
import type { RoundPlayer, Setup, TypedEntry } from '../../shared/round.ts'
import { resolveRules, type Rules } from '../../shared/rules.ts'
import type { Dictionary } from '../dictionary/dictionary.ts'
import { checkShape, parseJson } from './json.ts'
import { checkEntries, readList } from './lists.ts'
import { checkNames } from './players.ts'
import { blame, blaming, megabyte, readInput } from './read.ts'
import { roundFileSchema, type RoundFileContent } from './round-schema.ts'
import { decodeText } from './text.ts'

export type Seat = Omit<RoundPlayer, 'entries'>

export interface FilePlayer {
  seat: Seat
  /** From `entries` and then `list`. */
  typed: TypedEntry[]
  photos: string[]
}

interface Chosen {
  dictionary: Dictionary
  language: LanguageName
  /** Only for a word list, which has no compiled file. */
  compiled?: Buffer
}

/** Opens the dictionary that a file names, which is at `path` if it is a word list. */
export type ChooseDictionary = (
  named: { dictionary?: string; language?: LanguageName },
  path?: string,
) => Promise<Chosen>

export interface RoundFile {
  path: string
  /** Left out where a photo is to give it. */
  board?: string
  readsDice: boolean
  /** The rules follow the size of the board. Throws an `InputError` if the file does not suit this one. */
  dealFor(board: string): { setup: Setup; rules: Rules }
  /** For a game that has a dictionary. */
  chosen?: Chosen
  /** Each shows any number of sheets, and perhaps the tray. */
  photos: string[]
  players: FilePlayer[]
  /** The round before it on the same paper. */
  after?: RoundFile
  warnings: Message[]
}

// Both leave room for the most entries at their greatest length.
const roundFileBytes = 50 * megabyte
const listBytes = 4 * megabyte

/** A path in a round file is relative to that file, and may have been written on Windows. */
export function besideFile(file: string, path: string): string {
  const locate = (given: string): string => (isAbsolute(given) ? given : join(dirname(file), given))
  const spellings = [path, path.replaceAll('\\', '/'), path.normalize('NFC'), path.normalize('NFD')]
  return spellings.map(locate).find((place) => existsSync(place)) ?? locate(path)
}

function dealOf(content: RoundFileContent, board: string, seats: Seat[], language?: LanguageName) {
  const { firstToFinish: finisher, preset, rules: houseRules } = content
  const game = gameOf(content)
  const firstToFinish = finisher === undefined ? undefined : seats.findIndex(({ name }) => name === finisher)
  const setup = game.parseSetup({ ...content, board, language, firstToFinish })
  const fields = game.fieldsOf(setup)
  if (fields.firstToFinish === -1)
    throw new InputError(message('cli.finisherIsNoPlayer', { name: finisher! }))
  const rules = resolveRules(setup.game, { ...game.presets[preset], ...houseRules }, fields.edition)
  game.checkSetup?.(setup, rules, seats)
  return { setup, rules }
}

function playersOf(content: RoundFileContent, path: string, warnings: Message[]): FilePlayer[] {
  if (content.players.length > limits.players)
    throw new InputError(message('cli.tooManyPlayers', { limit: limits.players }))
  checkNames(content.players.map(({ name }) => name))
  const game = gameOf(content)

  function entriesIn(list: string, name: string): TypedEntry[] {
    const file = besideFile(path, list)
    const bytes = readInput(file, 'list', listBytes)
    const entries = blaming(file, () => readList(decodeText(bytes), game.family, name))
    if (entries.length === 0) warnings.push(about(file, message('cli.emptyList')))
    return entries
  }

  return content.players.map(({ entries, list, photos, ...seat }, id) => {
    const given = blaming(seat.name, () => checkEntries(entries.filter((entry) => entry.trim())))
    const typed = [
      ...given.map((entry) => ({ text: game.tidyEntry(entry) })),
      ...(list ? entriesIn(list, seat.name) : []),
    ]
    blaming(seat.name, () => checkEntries(typed.map(({ text }) => text)))
    return { seat: { id, ...seat }, typed, photos: photos.map((photo) => besideFile(path, photo)) }
  })
}

async function parseRoundFile(
  bytes: Uint8Array,
  path: string,
  choose: ChooseDictionary,
  later: string[],
): Promise<RoundFile> {
  const content = checkShape(parseJson(decodeText(bytes)), roundFileSchema)
  const { board, dictionary, after } = content
  const { readsDice, usesDictionary } = gameOf(content)
  if (board === undefined && !(readsDice && content.photos.length > 0))
    throw new InputError(message('cli.boardMissing'))
  const warnings: Message[] = []
  const players = playersOf(content, path, warnings)
  const chosen = usesDictionary
    ? await choose(content, dictionary && besideFile(path, dictionary))
    : undefined
  const seats = players.map(({ seat }) => seat)
  const dealFor = (dice: string) => dealOf(content, dice, seats, chosen?.language)
  if (board !== undefined) dealFor(board)

  const photos = content.photos.map((photo) => besideFile(path, photo))
  const file = { path, board, readsDice, dealFor, chosen, photos, players, warnings }
  if (after === undefined) return file
  const place = realpathSync(path)
  if (later.includes(place)) throw new InputError(message('cli.afterItself'))
  return { ...file, after: await readRoundFile(besideFile(path, after), choose, [...later, place]) }
}

/**
 * Reads a round file, its players' lists and the rounds that it comes after, but no photos. A player's id is their
 * place, from 0.
 */
export async function readRoundFile(
  path: string,
  choose: ChooseDictionary,
  later: string[] = [],
): Promise<RoundFile> {
  const bytes = readInput(path, 'round-file', roundFileBytes)
  return parseRoundFile(bytes, path, choose, later).catch((error: unknown) =>
    Promise.reject(blame(path, error)),
  )
}
