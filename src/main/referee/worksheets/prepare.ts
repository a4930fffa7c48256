import { randomInt } from 'node:crypto'
import type { WordBoard } from '../../../shared/games/boggle/prepare/word-board.ts'
import type { LevelGrid } from '../../../shared/games/foggle/prepare/level-grid.ts'
import type { SetupFields } from '../../../shared/games/game.ts'
import { familyOf, type EditionName, type FoggleGame } from '../../../shared/games/names.ts'
import { gameOf } from '../../../shared/games/registry.ts'
import { InputError } from '../../../shared/input-error.ts'
import { limits } from '../../../shared/limits.ts'
import { message } from '../../../shared/messages/message.ts'
import { resolveRules, type RuleOptions } from '../../../shared/rules.ts'
import { oneTable } from '../../../shared/tournament/arrangement.ts'
import { builtInFile, findBuiltIn } from '../../dictionary/built-in.ts'
import { parsePlayers } from '../../files/players.ts'
import { runJob } from '../../jobs/run.ts'
import type { Referee } from '../core/referee.ts'
import { loadTables } from '../core/table-record.ts'
import { noStep, write } from '../core/write.ts'
import { hasBegun } from '../room/seating.ts'
import { startTournament, type NewTournament, type Started } from '../tournament/tournaments.ts'
import { giveSheetCodes } from './sheet-codes.ts'

const anySeed = (): number => randomInt(2 ** 32)

export interface BoardWish {
  /** The week's words, as they were pasted. */
  text: string
  edition: EditionName
  /** A built-in dictionary's name, or the hash of one in the data folder. */
  dictionary: string
  options: RuleOptions
}

function dictionaryFileOf({ store, shelf }: Referee, name: string): string {
  if (findBuiltIn(name)) return builtInFile(name)
  if (!store.find('dictionaries', { hash: name }))
    throw new InputError(message('referee.noSuchList', { name }))
  return shelf.fileOf(name)
}

/** Like `draftGrid`, it stores nothing: the teacher looks first. */
export function draftBoard(
  referee: Referee,
  { text, edition, dictionary, options }: BoardWish,
): Promise<WordBoard> {
  const { minLength } = resolveRules('boggle', options, edition)
  const dictionaryFile = dictionaryFileOf(referee, dictionary)
  return runJob('wordBoard', { text, edition, minLength, dictionaryFile, seed: anySeed() })
}

export interface GridWish {
  game: FoggleGame
  solutions: number
  options: RuleOptions
}

export const draftGrid = ({ game, solutions, options }: GridWish): Promise<LevelGrid> =>
  runJob('levelGrid', { game, solutions, rules: resolveRules(game, options), seed: anySeed() })

/** A draft that the teacher has taken: its dice, and the rules that it was made for. */
export interface Prepared {
  dice: Pick<SetupFields, 'game' | 'board' | 'key' | 'start'>
  options: RuleOptions
}

/** Part of a write. The target words are the round's, so all its tables get the dice. */
function deal(referee: Referee, roundId: number, { dice, options: own }: Prepared): void {
  const { store } = referee
  const { tournamentId, edition, language, options: before } = store.get('rounds', roundId)
  const { game } = dice
  const options = { ...before, ...own }
  const rules = resolveRules(game, { ...store.get('tournaments', tournamentId).options, ...options }, edition)
  const setup = gameOf(game).parseSetup({ ...dice, edition, language })
  store.update('rounds', roundId, { game, options, rules })
  for (const { table, seats } of loadTables(referee, roundId)) {
    const playing = seats.filter((seat) => seat.playing).map(({ name, options }) => ({ name, ...options }))
    gameOf(game).checkSetup?.(setup, rules, playing)
    store.update('tables', table.id, { setup, tray: null, shaken: true })
  }
}

/** For a round that is about to be played. */
export function dealPrepared(referee: Referee, roundId: number, prepared: Prepared): void {
  write(referee, { step: message('prepare.stepDeal') }, () => {
    if (loadTables(referee, roundId).some(hasBegun)) throw new InputError(message('prepare.roundHasBegun'))
    if (referee.store.get('rounds', roundId).game !== prepared.dice.game)
      throw new InputError(message('prepare.otherGame'))
    deal(referee, roundId, prepared)
  })
}

export interface NewWorksheet extends Pick<
  NewTournament,
  'name' | 'groupId' | 'memberIds' | 'newGroup' | 'edition' | 'dictionary' | 'options'
> {
  /** Pupils who are not in the group yet, as typed or pasted. */
  players: string
  prepared: Prepared
}

/** Each is a tournament of one round, so that it can be marked, exported and deleted whatever becomes of the others. */
export function addWorksheet(referee: Referee, { prepared, ...wanted }: NewWorksheet): Started {
  const players = wanted.players.trim() === '' ? [] : parsePlayers(wanted.players)
  const isCrowd = players.length + (wanted.memberIds?.length ?? 0) > limits.players
  return write(referee, noStep, () => {
    const started = startTournament(referee, {
      ...{ ...wanted, players },
      family: familyOf(prepared.dice.game),
      goal: { kind: 'rounds', rounds: 1 },
      arrangement: isCrowd ? { ...oneTable, tableSize: limits.players, sharedBoard: true } : oneTable,
      referee: referee.words.t('prepare.teacher'),
    })
    deal(referee, started.roundId, prepared)
    referee.store.update('rounds', started.roundId, { isWorksheet: true })
    giveSheetCodes(referee, started.tournamentId)
    return started
  })
}
