import { createReader } from '../reader/process/client.ts'
import { openReferee } from '../referee/open.ts'
import { spawnReader } from './reader-process.ts'

/** A folder that cannot be used throws an `InputError`, which `failToStart` shows. */
export async function openDataFolder(dataDir: string) {
  return openReferee({ dataDir, reader: createReader(spawnReader) })
}
