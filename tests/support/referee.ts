import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished, vi } from 'vitest'
import { createReader } from '../../src/main/reader/process/client.ts'
import { openReferee, type Referee } from '../../src/main/referee/open.ts'
import { viewRound } from '../../src/main/referee/table/table-view.ts'
import { closeRound, setBoard, startRound } from '../../src/main/referee/table/rounds.ts'
import { handInList } from '../../src/main/referee/sheets/sheets.ts'
import { viewTournament } from '../../src/main/referee/tournament/tournament-view.ts'
import { startTournament, type NewTournament } from '../../src/main/referee/tournament/tournaments.ts'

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
  return referee
}

/** A tournament, with shortcuts that take players by name. */
export function tournamentOn(referee: Referee, wanted: Partial<NewTournament> = {}) {
  const { tournamentId, roundId } = startTournament(referee, { players: 'North, East', ...wanted })
  const view = () => viewTournament(referee, tournamentId)
  const idOf = (name: string) => view().players.find((player) => player.name === name)!.id
  const nameOf = (id: number) => view().players.find((player) => player.id === id)!.name
  const type = (round: number, lists: Record<string, string>) => {
    for (const [name, list] of Object.entries(lists)) handInList(referee, round, idOf(name), list)
  }
  return {
    tournamentId,
    roundId,
    view,
    idOf,
    type,
    totals: () => Object.fromEntries(view().standings.rows.map((row) => [nameOf(row.playerId), row.total])),
    winners: () => view().standings.winners.map(nameOf),
    /** Plays the next Boggle round from typed lists, and closes it. */
    play(lists: Record<string, string>) {
      const round = startRound(referee, tournamentId)
      setBoard(referee, round, board)
      type(round, lists)
      closeRound(referee, round)
      return round
    },
  }
}

export const scoresOf = (referee: Referee, roundId: number) =>
  Object.fromEntries(viewRound(referee, roundId).result!.players.map(({ name, score }) => [name, score]))

/** The first judged entry with this text. */
export const entryOf = (referee: Referee, roundId: number, text: string) =>
  viewRound(referee, roundId)
    .result!.players.flatMap(({ entries }) => entries)
    .find((entry) => entry.text === text)!

export const untilRead = (referee: Referee, roundId: number) =>
  vi.waitUntil(() => viewRound(referee, roundId).sheets.every(({ status }) => status !== 'waiting'), {
    timeout: 110_000,
    interval: 100,
  })
