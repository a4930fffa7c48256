import { existsSync } from 'node:fs'
import { dirname, isAbsolute, join } from 'node:path'
import { gameOf } from '../../shared/games/registry.ts'
import { InputError } from '../../shared/input-error.ts'
import { limits } from '../../shared/limits.ts'
import type { RoundPlayer, Setup } from '../../shared/round.ts'
import { resolveRules, type Rules } from '../../shared/rules.ts'
import { checkShape, parseJson } from './json.ts'
import { checkEntries, parseList } from './lists.ts'
import { checkNames } from './players.ts'
import { blaming, megabyte, readInput } from './read.ts'
import { roundFileSchema, type RoundFileContent } from './round-schema.ts'
import { decodeText } from './text.ts'

export interface FilePlayer {
  seat: Omit<RoundPlayer, 'entries'>
  /** From `entries` and then `list`. */
  typed: string[]
  photos: string[]
}

export interface RoundFile {
  path: string
  setup: Setup
  rules: Rules
  /** A built-in name or a path, as the file gives it. */
  dictionary?: string
  /** Each shows any number of named sheets. */
  photos: string[]
  players: FilePlayer[]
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

function setupOf({ firstToFinish: finisher, players, ...fields }: RoundFileContent): Setup {
  const game = gameOf(fields)
  const firstToFinish =
    finisher === undefined ? undefined : players.findIndex(({ name }) => name === finisher)
  const setup = game.parseSetup({ ...fields, firstToFinish })
  if (game.fieldsOf(setup).firstToFinish === -1)
    throw new InputError(`"firstToFinish" is "${finisher}", who is not a player`)
  return setup
}

function parseRoundFile(bytes: Uint8Array, path: string): RoundFile {
  const content = checkShape(parseJson(decodeText(bytes)), roundFileSchema)
  if (content.players.length > limits.players)
    throw new InputError(`At most ${limits.players} players can share a board`)
  checkNames(content.players.map(({ name }) => name))
  const setup = setupOf(content)
  const game = gameOf(setup)
  const { edition } = game.fieldsOf(setup)
  const rules = resolveRules(setup.game, { ...game.presets[content.preset], ...content.rules }, edition)

  function readList(list: string, name: string): string[] {
    const file = besideFile(path, list)
    const listed = readInput(file, 'A list', listBytes)
    return blaming(file, () => parseList(decodeText(listed), game.family, name))
  }

  const players = content.players.map(({ entries, list, photos, ...seat }, id): FilePlayer => {
    const given = blaming(seat.name, () => checkEntries(entries.filter((entry) => entry.trim())))
    const typed = [...given.map(game.tidyEntry), ...(list ? readList(list, seat.name) : [])]
    return {
      seat: { id, ...seat },
      typed: blaming(seat.name, () => checkEntries(typed)),
      photos: photos.map((photo) => besideFile(path, photo)),
    }
  })
  const seats = players.map(({ seat }) => seat)
  game.checkSetup?.(setup, rules, seats)
  const photos = content.photos.map((photo) => besideFile(path, photo))
  return { path, setup, rules, dictionary: content.dictionary, photos, players }
}

/** Reads a round file and its players' lists, but not their photos. A player's id is their place, from 0. */
export function readRoundFile(path: string): RoundFile {
  const bytes = readInput(path, 'A round file', roundFileBytes)
  return blaming(path, () => parseRoundFile(bytes, path))
}
