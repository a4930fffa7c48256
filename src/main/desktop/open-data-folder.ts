import { dialog } from 'electron'
import { LostLedger, type Recovery } from '../ledger/recovery.ts'
import { createReader } from '../reader/process/client.ts'
import { openReferee, type Referee } from '../referee/open.ts'
import { spawnReader } from './reader-process.ts'

async function askHowToRecover({ message, backup }: LostLedger): Promise<Recovery | undefined> {
  const choices: [label: string, recovery?: Recovery][] = [['Quit'], ['Start an empty ledger', 'empty']]
  if (backup) choices.unshift(['Restore the backup', 'backup'])
  const advice = backup
    ? 'Restoring it brings back everything up to then. What was entered later must be entered again.'
    : 'In an empty ledger you can import any tournaments that you exported.'
  const { response } = await dialog.showMessageBox({
    type: 'warning',
    title: 'Strikeout',
    message: 'Strikeout cannot open its ledger',
    detail: `${message}\n\n${advice} Nothing is deleted, whatever you choose.`,
    buttons: choices.map(([label]) => label),
    defaultId: 0,
    cancelId: choices.findIndex(([, recovery]) => !recovery),
    noLink: true,
  })
  return choices[response]?.[1]
}

/** Undefined if the person chose to quit. A folder that cannot be used throws an `InputError`. */
export async function openDataFolder(dataDir: string, recovery?: Recovery): Promise<Referee | undefined> {
  try {
    return openReferee({ dataDir, reader: createReader(spawnReader), recovery })
  } catch (error) {
    if (!(error instanceof LostLedger)) throw error
    console.error(error.message)
    const chosen = await askHowToRecover(error)
    return chosen && openDataFolder(dataDir, chosen)
  }
}
