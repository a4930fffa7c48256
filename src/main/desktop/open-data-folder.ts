import { dialog } from 'electron'
import { LostLedger, type Recovery } from '../ledger/recovery.ts'
import { createReader } from '../reader/process/client.ts'
import { openReferee, type Referee } from '../referee/open.ts'
import { spawnReader } from './reader-process.ts'
import { say, t } from './words.ts'

async function askHowToRecover({ problem, backup }: LostLedger): Promise<Recovery | undefined> {
  const choices: [label: string, recovery?: Recovery][] = [
    [t('desktop.quit')],
    [t('desktop.startEmptyLedger'), 'empty'],
  ]
  if (backup) choices.unshift([t('desktop.restoreBackup'), 'backup'])
  const advice = t(backup ? 'desktop.whatRestoringDoes' : 'desktop.whatEmptyLedgerDoes')
  const { response } = await dialog.showMessageBox({
    type: 'warning',
    title: 'Strikeout',
    message: t('desktop.cannotOpenLedger'),
    detail: `${say(problem)}\n\n${advice}`,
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
