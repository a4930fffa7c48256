import { randomUUID } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { resourcePath } from '../../resources.ts'
import type { Referee } from '../core/referee.ts'
import { handInPhoto } from '../sheets/photos.ts'
import { runTimer } from './rounds.ts'
import { startTournament } from './tournaments.ts'
import type { Started } from './tournaments.ts'

interface SampleFile {
  photos: string[]
  players: { name: string }[]
}

/** A played round whose one photo goes through the real reader, dice, names and all. */
export async function startSample(referee: Referee): Promise<Started> {
  const sample = JSON.parse(await readFile(resourcePath('sample', 'one-photo.json'), 'utf8')) as SampleFile
  const players = sample.players.map(({ name }) => name)
  const started = startTournament(
    referee,
    { name: referee.words.t('referee.sampleGame'), players, dictionary: 'en-us' },
    `sample-${randomUUID()}`,
  )
  runTimer(referee, started.roundId, 'finish')
  for (const name of sample.photos) {
    await handInPhoto(
      referee,
      started.tableId,
      { name, bytes: await readFile(resourcePath('sample', name)) },
      null,
    )
  }
  return started
}
