import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished, vi } from 'vitest'
import { createReader } from '../../src/main/reader/process/client.ts'
import type { Direction } from '../../src/main/referee/core/referee.ts'
import { loadTable } from '../../src/main/referee/core/table-record.ts'
import { setBoard } from '../../src/main/referee/games/boggle/set-board.ts'
import { retrace } from '../../src/main/referee/history/retrace.ts'
import { openReferee, type Referee } from '../../src/main/referee/open.ts'
import { viewTable } from '../../src/main/referee/table/table-view.ts'
import { closeTable } from '../../src/main/referee/table/tables.ts'
import { handInList } from '../../src/main/referee/sheets/sheets.ts'
import { startRound } from '../../src/main/referee/tournament/rounds.ts'
import { viewTournament } from '../../src/main/referee/tournament/tournament-view.ts'
import { startTournament, type NewTournament } from '../../src/main/referee/tournament/tournaments.ts'
import { english } from '../../src/shared/messages/words.ts'

/** Spells STRIKEOUT (11), TRINKET (5), PLANET (3), PLANT (2), STAR, SEAT, TOLD and PLART, which is no word. */
export const board = 'S T R I / E A N K / P L O E / M D U T'

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'strikeout-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

/** A real referee on a real folder, closed when the test ends. */
export function openTestReferee(dataDir = temporaryFolder()) {
  const referee = openReferee({ dataDir, reader: createReader() })
  onTestFinished(() => referee.close())
  // Or a round and its only table would share an id, and one could pass for the other.
  referee.store.database.exec(`UPDATE sqlite_sequence SET seq = 500 WHERE name = 'tables' AND seq = 0`)
  return referee
}

/** A tournament, with shortcuts that take players by name. */
export function tournamentOn(referee: Referee, wanted: Partial<NewTournament> = {}) {
  const { tournamentId, roundId, tableId } = startTournament(referee, { players: 'North, East', ...wanted })
  const view = () => viewTournament(referee, tournamentId)
  const idOf = (name: string) => view().players.find((player) => player.name === name)!.id
  const nameOf = (id: number) => view().players.find((player) => player.id === id)!.name
  const type = (round: number, lists: Record<string, string>) => {
    for (const [name, list] of Object.entries(lists)) handInList(referee, round, idOf(name), list)
  }
  return {
    tournamentId,
    roundId,
    tableId,
    view,
    idOf,
    type,
    totals: () => Object.fromEntries(view().standings.rows.map((row) => [nameOf(row.playerId), row.total])),
    winners: () => view().standings.winners.map(nameOf),
    /** Plays the next Boggle round from typed lists, and closes it. */
    play(lists: Record<string, string>) {
      const round = startRound(referee, tournamentId).tableId
      setBoard(referee, round, board)
      type(round, lists)
      closeTable(referee, round)
      return round
    },
  }
}

export const roundOf = (referee: Referee, tableId: number) => referee.store.get('tables', tableId).roundId

/** A step as the window names it. */
export const nameOfStep = (step) =>
  step && english.say(step.label) + (step.where ? ` (${english.say(step.where)})` : '')

/** Undo or redo, with whatever must go along. Gives the step's name, or null if there was none. */
export function retraceIn(
  referee: Referee,
  tournamentId: number | null,
  direction: Direction,
  stepId?: number,
) {
  const first = retrace(referee, tournamentId, { direction, stepId })
  if (first.kind === 'nothing') return null
  if (first.kind === 'ask')
    retrace(referee, tournamentId, {
      direction,
      stepId: first.step.id,
      along: first.along.map(({ id }) => id),
    })
  return nameOfStep(first.step)
}

/** The same, from a table's screens. */
export const retraceAt = (referee: Referee, tableId: number, direction: Direction) =>
  retraceIn(referee, loadTable(referee, tableId).tournament.id, direction)

export const scoresOf = (referee: Referee, tableId: number) =>
  Object.fromEntries(viewTable(referee, tableId).result!.players.map(({ name, score }) => [name, score]))

/** The first judged entry with this text. */
export const entryOf = (referee: Referee, tableId: number, text: string) =>
  viewTable(referee, tableId)
    .result!.players.flatMap(({ entries }) => entries)
    .find((entry) => entry.text === text)!

export const untilRead = (referee: Referee, tableId: number) =>
  vi.waitUntil(
    () => {
      const { sheets, uploads } = loadTable(referee, tableId)
      return [...sheets, ...uploads].every(({ status }) => status !== 'waiting')
    },
    { timeout: 110_000, interval: 100 },
  )
