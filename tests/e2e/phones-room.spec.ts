import { createReader } from '../../src/main/reader/process/client.ts'
import { setBoard } from '../../src/main/referee/games/boggle/set-board.ts'
import { openReferee } from '../../src/main/referee/open.ts'
import { handInList } from '../../src/main/referee/sheets/sheets.ts'
import { closeTable } from '../../src/main/referee/table/tables.ts'
import { startRound } from '../../src/main/referee/tournament/rounds.ts'
import { viewTournament } from '../../src/main/referee/tournament/tournament-view.ts'
import { startTournament } from '../../src/main/referee/tournament/tournaments.ts'
import { oneTable } from '../../src/shared/tournament/arrangement.ts'
import { trayPhoto } from '../support/trays.ts'
import { hasChromium } from './support/launch-chromium.ts'
import { expect, launchApp, temporaryFolder, test } from './support/launch.ts'
import { closePhones, phoneAt, scan, shoot } from './support/phones.ts'
import { button, checkScreen, dice, lanes, next, openPhones } from './support/play.ts'

test.skip(!hasChromium, 'The phones are a Chromium')
test.afterEach(closePhones)

/** Two hundred in two teams at twenty tables, about to play their second round. Zoë has nothing yet. */
async function afterOneRound() {
  const dataDir = temporaryFolder()
  const referee = openReferee({ dataDir, reader: createReader() })
  const players = [...Array.from({ length: 199 }, (_, seat) => `Player ${seat + 1}`), 'Zoë Müller']
  const teams = Object.fromEntries(players.map((name, seat) => [name, seat % 2 ? 'Owls' : 'Foxes']))
  const arrangement = { ...oneTable, tableSize: 10 }
  const { tournamentId } = startTournament(referee, { players, teams, arrangement })
  const view = viewTournament(referee, tournamentId)
  for (const { id: tableId } of view.rounds[0].tables) {
    setBoard(referee, tableId, dice)
    const { playerId } = referee.store
      .all('seats', { tableId })
      .find((seat) => seat.playerId !== view.players[199].id)
    handInList(referee, tableId, playerId, 'trinket')
    closeTable(referee, tableId)
  }
  startRound(referee, tournamentId)
  await referee.close()
  const { page } = await launchApp({ dataDir })
  await button(page, /^Continue/).click()
  return page
}

test('in a room of 200, a phone finds its name, seat and team, and the camera goes from table to table', async () => {
  const page = await afterOneRound()
  await openPhones(page, 'Players’ phones')
  await expect(page.getByRole('dialog')).toContainText('0 of 200 handed in')
  const phone = await phoneAt(await scan(page))
  await next(page, 'Leave it on')
  await phone.getByLabel('Find a name').first().fill('muller')
  await checkScreen(phone, 'phone-room-names')
  await button(phone, 'Zoë Müller').tap()
  await expect(phone.getByText(/You are at table \d+, with Player/)).toBeVisible()
  await expect(phone.getByRole('list', { name: 'Teams' }).getByRole('listitem')).toHaveCount(2)
  await expect(lanes(phone)).toHaveCount(9)
  await expect(lanes(phone).last()).toContainText('Zoë Müller')
  await expect(phone.getByText('Nothing was handed in for you.')).toBeVisible()
  await checkScreen(phone, 'phone-room-seat')

  await openPhones(page, 'My phone')
  const camera = await phoneAt(await scan(page))
  const table = camera.getByLabel('The table whose dice')
  await table.selectOption('Table 3')
  await shoot(camera, 'Photograph the dice', trayPhoto('boggle'))
  await expect(table).toContainText('Table 3 (has its dice)', { timeout: 120_000 })
  await expect(table.locator(':checked')).toHaveText('Table 4')
  await checkScreen(camera, 'phone-room-camera')
})
