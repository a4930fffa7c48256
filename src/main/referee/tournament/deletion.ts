import { setImmediate } from 'node:timers/promises'
import { InputError } from '../../../shared/input-error.ts'
import { runJob } from '../../jobs/run.ts'
import { dropRemnants, removeTournament } from '../../ledger/erase.ts'
import { syncFolder } from '../../ledger/folder.ts'
import type { Referee } from '../core/referee.ts'
import { write } from '../core/referee.ts'

/** Far longer than any hand-in takes from storing a photo to naming it in a row. */
const graceMilliseconds = 10 * 60_000

/** Its photos stay for as long as a backup needs them. */
export function deleteTournament(referee: Referee, tournamentId: number): void {
  write(referee, () => removeTournament(referee.store, tournamentId))
}

async function removePhotos(
  { photos }: Referee,
  hashes: Iterable<string>,
  storedBefore: number,
): Promise<void> {
  for (const hash of hashes) {
    photos.remove(hash, storedBefore)
    await setImmediate()
  }
}

/** Removes the photos that nothing needs any more. To be run in the backups' turn. */
export async function removeSparePhotos(referee: Referee): Promise<void> {
  const startedAt = Date.now()
  const { unmentioned } = await runJob('findSparePhotos', referee.dataDir)
  await removePhotos(referee, unmentioned, startedAt - graceMilliseconds)
}

/**
 * Deletes a tournament from the backups too, and its photos at once. Gives the damaged files that still hold its rows.
 * The ledger comes last, so that after a failure the tournament is still there to be erased again.
 */
export function eraseTournament(referee: Referee, tournamentId: number): Promise<{ leftIn: string[] }> {
  const { store, dataDir, backup, photos } = referee
  if (!backup) throw new InputError('The ledger is only open to be read.')
  return backup.inTurn(async () => {
    const { uuid } = store.get('tournaments', tournamentId)
    const startedAt = Date.now()
    const before = await runJob('findSparePhotos', dataDir)
    const leftIn = await runJob('eraseFromBackups', { dataDir, uuid })
    deleteTournament(referee, tournamentId)
    await photos.settled()
    const after = await runJob('findSparePhotos', dataDir)
    // What only this tournament named needs no grace, unless it has been handed in again meanwhile.
    const own = [...after.unnamed].filter((hash) => !before.unnamed.has(hash))
    await removePhotos(referee, own, startedAt)
    await removePhotos(referee, after.unmentioned, startedAt - graceMilliseconds)
    syncFolder(photos.folder)
    dropRemnants(store)
    return { leftIn }
  })
}
