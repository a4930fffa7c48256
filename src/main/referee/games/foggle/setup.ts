import { cornerCells, parseGrid, rollGrid, rollKey } from '../../../../shared/games/foggle/dice/grid.ts'
import { InputError } from '../../../../shared/input-error.ts'
import { message } from '../../../../shared/messages/message.ts'
import type { FoggleSetup, SeatOptions } from '../../../../shared/round.ts'
import type { Referee } from '../../core/referee.ts'
import { setDice } from '../../core/shared-board.ts'
import { loadTable, type TableRecord } from '../../core/table-record.ts'
import { write } from '../../core/write.ts'
import { playingSeat } from '../../sheets/sheets.ts'
import { seatAtSides } from './referee-game.ts'

/** Keys are often rolled before the grid, so a setup starts with an empty one. */
export function setupOf({ round: { game }, table: { setup } }: TableRecord): FoggleSetup {
  if (game === 'boggle') throw new InputError(message('referee.playedWithLetters'))
  if (setup?.game === game) return setup
  const grid = setup && setup.game !== 'boggle' ? setup.grid : []
  return { game, grid, ...(game === 'longest-row' && { corner: cornerCells[2] }) }
}

/** Stores a change to the setup, and fills in what follows from it: a corner's digit, and sides for the lure. */
export function keepSetup(referee: Referee, record: TableRecord, change: Partial<FoggleSetup> = {}): void {
  const setup = { ...setupOf(record), ...change }
  if (setup.corner !== undefined) setup.start = setup.grid[setup.corner]
  setDice(referee, record, { setup })
  seatAtSides(referee, record)
}

/** Null rolls the dice. */
export function setGrid(referee: Referee, tableId: number, text: string | null): void {
  const record = loadTable(referee, tableId)
  const step = text === null ? message('steps.rollGrid') : message('steps.setGrid')
  write(referee, { step }, () => {
    keepSetup(referee, record, { grid: text === null ? rollGrid(Math.random) : parseGrid(text) })
    setDice(referee, record, { shaken: text === null })
  })
}

/** Null clears a number. */
export type TargetChange = Partial<Record<'key' | 'start' | 'corner' | 'firstToFinish', number | null>>

export function setTargets(referee: Referee, tableId: number, change: TargetChange): void {
  const numbers = Object.fromEntries(
    Object.entries(change).map(([name, value]) => [name, value ?? undefined]),
  )
  const step = 'firstToFinish' in change ? message('steps.sayWhoFinished') : message('steps.setTarget')
  write(referee, { step }, () =>
    keepSetup(
      referee,
      loadTable(referee, tableId),
      'start' in change ? { ...numbers, corner: undefined } : numbers,
    ),
  )
}

export function rollKeys(referee: Referee, tableId: number, digits: number): void {
  const roll = (): number => rollKey(digits, Math.random)
  const record = loadTable(referee, tableId)
  write(referee, { step: message('steps.rollKey') }, () => {
    const { game } = setupOf(record)
    if (game === 'key-number') return keepSetup(referee, record, { key: roll() })
    if (game === 'longest-row') return keepSetup(referee, record, { start: roll(), corner: undefined })
    if (game !== 'own-key') throw new InputError(message('referee.noKeyInGame'))
    for (const { id, options } of record.seats)
      referee.store.update('seats', id, { options: { ...options, key: roll() } })
  })
}

export type SeatChange = Pick<SeatOptions, 'side' | 'rows'> & { key?: number | null }

/** Taking a side that is taken swaps the two players. */
export function setSeat(
  referee: Referee,
  tableId: number,
  playerId: number,
  { key, ...change }: SeatChange,
): void {
  const { store } = referee
  const record = loadTable(referee, tableId)
  const step = key === undefined ? message('steps.changeSide') : message('steps.setKey')
  write(referee, { step }, () => {
    const seat = playingSeat(record, playerId)
    const other =
      change.side && record.seats.find(({ id, options }) => id !== seat.id && options.side === change.side)
    if (other) store.update('seats', other.id, { options: { ...other.options, side: seat.options.side } })
    store.update('seats', seat.id, {
      options: { ...seat.options, ...change, ...(key !== undefined && { key: key ?? undefined }) },
    })
  })
}
