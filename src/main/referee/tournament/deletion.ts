import { rmSync } from 'node:fs'
import { setImmediate } from 'node:timers/promises'
import { runJob } from '../../jobs/run.ts'
import {
  dropRemnants,
  erase,
  noteErasure,
  removeTournament,
  unfinishedErasures,
  type Erasure,
} from '../../ledger/erase.ts'
import { syncFolder } from '../../ledger/folder.ts'
import type { Referee } from '../core/referee.ts'
import { announce, noStep, write } from '../core/write.ts'

/** Far longer than any hand-in takes from storing a photo to naming it in a row. */
const graceMilliseconds = 10 * 60_000

/** Its photos stay for as long as a backup needs them. */
export function deleteTournament(referee: Referee, tournamentId: number): void {
  write(referee, noStep, () => removeTournament(referee.store, tournamentId))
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
 * Erases something from the ledger and the backups, and its photos at once. Gives the damaged files that still hold it.
 * If it is cut short, the next launch finishes it.
 */
function eraseEverywhere(referee: Referee, erasure: Erasure): Promise<{ leftIn: string[] }> {
  const { store, dataDir, backup, photos, layout } = referee
  if (!backup) throw new Error('The ledger is only open to be read')
  const note = noteErasure(layout, erasure)
  return backup.inTurn(async () => {
    const startedAt = Date.now()
    const before = await runJob('findSparePhotos', dataDir)
    const leftIn = await runJob('eraseFromBackups', { dataDir, erasure })
    write(referee, noStep, () => erase(store, erasure))
    announce(referee, ['players'])
    await photos.settled()
    const after = await runJob('findSparePhotos', dataDir)
    // What only this named needs no grace, unless it has been handed in again meanwhile.
    const own = [...after.unnamed].filter((hash) => !before.unnamed.has(hash))
    await removePhotos(referee, own, startedAt)
    await removePhotos(referee, after.unmentioned, startedAt - graceMilliseconds)
    syncFolder(photos.folder)
    dropRemnants(store)
    rmSync(note, { force: true })
    return { leftIn }
  })
}

export const eraseTournament = async (
  referee: Referee,
  tournamentId: number,
): Promise<{ leftIn: string[] }> =>
  eraseEverywhere(referee, { kind: 'tournament', uuid: referee.store.get('tournaments', tournamentId).uuid })

export async function erasePlayer(referee: Referee, playerId: number): Promise<{ leftIn: string[] }> {
  const { store, words } = referee
  const { name, groupId, isErased } = store.get('players', playerId)
  if (isErased) return { leftIn: [] }
  return eraseEverywhere(referee, {
    kind: 'player',
    name,
    group: groupId === null ? null : store.get('groups', groupId).name,
    standIn: words.t('referee.erasedPlayer', { number: playerId }),
    entered: store
      .all('entrants', { playerId })
      .map(({ id, tournamentId }) => ({ entrantId: id, uuid: store.get('tournaments', tournamentId).uuid })),
    otherIds: store.all('players').flatMap(({ id }) => (id === playerId ? [] : id)),
  })
}

export async function finishErasing(referee: Referee): Promise<void> {
  await Promise.all(unfinishedErasures(referee.layout).map((erasure) => eraseEverywhere(referee, erasure)))
}
