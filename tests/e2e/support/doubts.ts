import { loadImage } from '@napi-rs/canvas'
import { createReader } from '../../../src/main/reader/process/client.ts'
import { setBoard } from '../../../src/main/referee/games/boggle/set-board.ts'
import { openReferee } from '../../../src/main/referee/open.ts'
import { viewTournament } from '../../../src/main/referee/tournament/tournament-view.ts'
import { startTournament } from '../../../src/main/referee/tournament/tournaments.ts'
import { handInReadings, type Inks } from '../../support/readings.ts'
import { drawSheet } from '../../support/sheets.ts'
import { launchApp, temporaryFolder } from './launch.ts'
import { button, dice } from './play.ts'

/** Opens the app on a round whose sheets were read with these doubts, whatever the models would make of them. */
export async function launchWithDoubts(sheets: Record<string, Inks>) {
  const dataDir = temporaryFolder()
  const referee = openReferee({ dataDir, reader: createReader() })
  const { tournamentId, tableId } = startTournament(referee, { players: Object.keys(sheets) })
  setBoard(referee, tableId, dice)
  for (const { id, name } of viewTournament(referee, tournamentId).players) {
    const { jpeg, boxes } = await drawSheet({
      entries: sheets[name].map((ink) => Object.keys(ink)[0]),
      seed: id,
    })
    const { width, height } = await loadImage(jpeg)
    const photo = await referee.photos.keep({ jpeg, width, height })
    handInReadings(referee, tableId, id, sheets[name], { photo, boxes })
  }
  await referee.close()
  const { page } = await launchApp({ dataDir })
  await button(page, /^Continue/).click()
  return page
}
