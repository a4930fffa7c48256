import { cpSync, existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, vi } from 'vitest'
import { listBackups } from '../../../../src/main/ledger/backups.ts'
import { unfinishedErasures } from '../../../../src/main/ledger/erase.ts'
import { setBoard } from '../../../../src/main/referee/games/boggle/set-board.ts'
import { renamePlayer } from '../../../../src/main/referee/players/identity.ts'
import { listPlayers } from '../../../../src/main/referee/records/player-record.ts'
import { rule } from '../../../../src/main/referee/rulings/rulings.ts'
import { closeTable } from '../../../../src/main/referee/table/tables.ts'
import { erasePlayer } from '../../../../src/main/referee/tournament/deletion.ts'
import { viewTournament } from '../../../../src/main/referee/tournament/tournament-view.ts'
import { handInReadings } from '../../../support/readings.ts'
import { board, entryOf, openTestReferee, temporaryFolder, tournamentOn } from '../../../support/referee.ts'
import { filesHolding } from '../../ledger/folders.ts'

/** A pupil who is named in a note, has a photo, and had another name when one of the backups was made. */
async function lesson() {
  const referee = openTestReferee()
  const game = tournamentOn(referee, { players: 'Quixotte, East', newGroup: 'Class 4' })
  const playerId = game.idOf('Quixotte')
  setBoard(referee, game.tableId, board)
  for (const [id, ink, words] of [
    [playerId, 'their own ink', ['star', 'plart']],
    [game.idOf('East'), 'another’s ink', ['star', 'planet']],
  ]) {
    const photo = await referee.photos.keep({ jpeg: Buffer.from(ink), width: 1, height: 1 })
    handInReadings(
      referee,
      game.tableId,
      id,
      words.map((word) => ({ [word]: 1 })),
      { photo, boxes: [] },
    )
  }
  await referee.backup.run()
  renamePlayer(referee, playerId, { name: 'Quixote' })
  const { id: entryId } = entryOf(referee, game.tableId, 'plart')
  rule(referee, game.tableId, { entryId, decision: 'allow', scope: 'house', note: 'Quixote cried' })
  closeTable(referee, game.tableId, true)
  await referee.backup.run()
  return { referee, game, playerId }
}

const tracesIn = (referee) =>
  ['Quixot', 'cried', 'their own ink'].flatMap((text) => filesHolding(referee, text))

it('takes a name, notes and ink from the ledger and every backup, and keeps the scores', async () => {
  const { referee, game, playerId } = await lesson()
  const backups = listBackups(referee.layout).length
  expect(tracesIn(referee).length).toBeGreaterThan(4)
  expect(await erasePlayer(referee, playerId)).toEqual({ leftIn: [] })
  expect(tracesIn(referee)).toEqual([])
  expect(filesHolding(referee, 'another’s ink')).toHaveLength(1)
  expect(listBackups(referee.layout)).toHaveLength(backups)
  expect(game.totals()).toEqual({ East: 3, [`Erased player ${playerId}`]: 2 })
  expect(listPlayers(referee, game.view().groupId).map(({ name }) => name)).toEqual(['East'])
})

it('finishes at the next launch what was cut short', async () => {
  const { referee, playerId } = await lesson()
  const erasing = erasePlayer(referee, playerId)
  const copy = temporaryFolder()
  cpSync(referee.dataDir, copy, { recursive: true })
  await erasing
  expect(tracesIn({ dataDir: copy })).not.toEqual([])

  const next = openTestReferee(copy)
  await vi.waitUntil(() => unfinishedErasures(next.layout).length === 0, { timeout: 100_000 })
  expect(tracesIn(next)).toEqual([])
})

it.each([1, 2])('reaches a backup in format %i', async (format) => {
  const dataDir = temporaryFolder()
  cpSync(join(import.meta.dirname, `../../../fixtures/format-${format}/data`), dataDir, { recursive: true })
  const referee = openTestReferee(dataDir)
  const totals = () => viewTournament(referee, 1).standings.rows
  const before = totals()
  const photo = referee.photos.fileOf(referee.store.get('pages', 1).photo.hash)
  await erasePlayer(referee, referee.store.find('players', { name: 'North' }).id)
  expect([filesHolding(referee, 'North'), existsSync(photo), totals()]).toEqual([[], false, before])
  expect(readdirSync(referee.layout.backups)).not.toEqual([])
})
