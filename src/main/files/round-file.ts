import { existsSync } from 'node:fs'
import { dirname, isAbsolute, join } from 'node:path'
import { parseBoard } from '../../shared/games/boggle/board.ts'
import { parseGrid } from '../../shared/games/foggle/dice/grid.ts'
import { checkSetup } from '../../shared/games/foggle/setup.ts'
import { familyOf } from '../../shared/games/names.ts'
import { InputError } from '../../shared/input-error.ts'
import type { Hand, Setup } from '../../shared/round.ts'
import { presets, resolveRules, type Rules } from '../../shared/rules.ts'
import { checkShape, parseJson } from './json.ts'
import { checkEntries, parseList } from './lists.ts'
import { shedWordMarks } from './marks.ts'
import { checkNames } from './players.ts'
import { blaming, megabyte, readInput } from './read.ts'
import { roundFileSchema, type RoundFileContent } from './round-schema.ts'
import { decodeText } from './text.ts'

export interface FilePlayer {
  seat: Omit<Hand, 'entries'>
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

function setupOf({ game, board, edition, key, start, firstToFinish, players }: RoundFileContent): Setup {
  if (game === 'boggle') return parseBoard(board, edition)
  const setup = { game, grid: parseGrid(board), key, start }
  if (firstToFinish === undefined) return setup
  const id = players.findIndex(({ name }) => name === firstToFinish)
  if (id < 0) throw new InputError(`"firstToFinish" is "${firstToFinish}", who is not a player`)
  return { ...setup, firstToFinish: id }
}

function parseRoundFile(bytes: Uint8Array, path: string): RoundFile {
  const content = checkShape(parseJson(decodeText(bytes)), roundFileSchema)
  checkNames(content.players.map(({ name }) => name))
  const setup = setupOf(content)
  const edition = setup.game === 'boggle' ? setup.edition : undefined
  const rules = resolveRules(setup.game, { ...presets[content.preset], ...content.rules }, edition)

  function readList(list: string, name: string): string[] {
    const file = besideFile(path, list)
    const listed = readInput(file, 'A list', listBytes)
    return blaming(file, () => parseList(decodeText(listed), familyOf(setup.game), name))
  }

  const tidy = (entry: string): string => (setup.game === 'boggle' && shedWordMarks(entry.trim())) || entry

  const players = content.players.map(({ entries, list, photos, ...seat }, id): FilePlayer => {
    const given = blaming(seat.name, () => checkEntries(entries.filter((entry) => entry.trim())))
    const typed = [...given.map(tidy), ...(list ? readList(list, seat.name) : [])]
    return {
      seat: { id, ...seat },
      typed: blaming(seat.name, () => checkEntries(typed)),
      photos: photos.map((photo) => besideFile(path, photo)),
    }
  })
  const seats = players.map(({ seat }) => seat)
  if (setup.game !== 'boggle') checkSetup(setup, rules, seats)
  return { path, setup, rules, dictionary: content.dictionary, players }
}

/** Reads a round file and its players' lists, but not their photos. A player's id is their place, from 0. */
export function readRoundFile(path: string): RoundFile {
  const bytes = readInput(path, 'A round file', roundFileBytes)
  return blaming(path, () => parseRoundFile(bytes, path))
}
