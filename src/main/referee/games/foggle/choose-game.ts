import { cornerCells } from '../../../../shared/games/foggle/dice/grid.ts'
import type { FoggleGame } from '../../../../shared/games/names.ts'
import { message, verbatim, type Message } from '../../../../shared/messages/message.ts'
import type { FoggleSetup, SeatOptions } from '../../../../shared/round.ts'
import { resolveRules } from '../../../../shared/rules.ts'
import type { Referee } from '../../core/referee.ts'
import { loadTable, loadTables, type TableRecord } from '../../core/table-record.ts'
import { write } from '../../core/write.ts'
import { keepSetup, setupOf } from './setup.ts'

/** A key that a closed table cannot be judged without: the table's own, or a player's. */
export interface WantedKey {
  tableId: number
  playerId?: number
  /** The player's or, in a round of several tables, the table's. */
  name?: Message
}

export type GivenKey = Omit<WantedKey, 'name'> & { key: number }

// What only another game uses is laid aside, so that it is there again if the game is changed back.

function setupFor(game: FoggleGame, before: FoggleSetup): FoggleSetup {
  const { grid } = before
  const { key, start, corner } = { ...before.aside, ...before }
  if (game === 'key-number') return { game, grid, key, aside: { start, corner } }
  if (game !== 'longest-row') return { game, grid, aside: { key, start, corner } }
  return {
    game,
    grid,
    start,
    corner: corner ?? (start === undefined ? cornerCells[2] : undefined),
    aside: { key },
  }
}

function seatFor(game: FoggleGame, before: SeatOptions, isFirst: boolean): SeatOptions {
  const { key, side, rows, finishedFirst } = { ...before.aside, ...before }
  const seat = { ...before, key: undefined, side: undefined, rows: undefined }
  if (game === 'lure') return { ...seat, side, rows, aside: { key } }
  const atLure = { side, rows, finishedFirst: isFirst || finishedFirst }
  return game === 'own-key' ? { ...seat, key, aside: atLure } : { ...seat, aside: { key, ...atLure } }
}

function changedTo(game: FoggleGame, record: TableRecord, given: readonly GivenKey[]) {
  const before = setupOf(record)
  const keyFor = (playerId?: number) =>
    given.find((each) => each.tableId === record.table.id && each.playerId === playerId)?.key
  const setup = setupFor(game, before)
  if (game === 'key-number') setup.key ??= keyFor()
  if (game === 'lure') {
    setup.firstToFinish = record.seats.find(
      ({ playing, options }) => playing && options.aside?.finishedFirst,
    )?.playerId
  }
  const seats = record.seats.map((seat) => {
    const options = seatFor(game, seat.options, seat.playerId === before.firstToFinish)
    if (game === 'own-key') options.key ??= keyFor(seat.playerId)
    return { ...seat, options }
  })
  return { table: { ...record.table, setup }, seats }
}

/**
 * All the tables of a round play one game, and the round keeps its house rules. A closed table is judged
 * again at once, so if it would lack keys nothing changes, and they are asked for.
 */
export function chooseGame(
  referee: Referee,
  tableId: number,
  game: FoggleGame,
  given: readonly GivenKey[] = [],
): WantedKey[] {
  const { store } = referee
  const record = loadTable(referee, tableId)
  if (setupOf(record).game === game) return []
  const { id: roundId, options } = record.round
  const tables = loadTables(referee, roundId).map((each) => changedTo(game, each, given))

  const wanted = tables.flatMap(({ table: { id: tableId, number, closedAt, setup }, seats }): WantedKey[] => {
    if (closedAt === null) return []
    if (game === 'key-number' && setup.key === undefined) {
      return [{ tableId, name: tables.length > 1 ? message('referee.table', { number }) : undefined }]
    }
    return seats
      .filter(({ playing, options }) => game === 'own-key' && playing && options.key === undefined)
      .map(({ playerId, name }) => ({ tableId, playerId, name: verbatim(name) }))
  })
  if (wanted.length > 0) return wanted

  write(referee, { step: message('steps.chooseGame') }, () => {
    const rules = resolveRules(game, { ...record.tournament.options, ...options })
    store.update('rounds', roundId, { game, rules })
    for (const { table, seats } of tables) {
      for (const { id, options } of seats) store.update('seats', id, { options })
      store.update('tables', table.id, { setup: table.setup })
      keepSetup(referee, loadTable(referee, table.id))
    }
  })
  return []
}
