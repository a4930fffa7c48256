import { closeSync, openSync, readdirSync, readFileSync, statSync, writeSync } from 'node:fs'
import { join } from 'node:path'
import { createApi } from '../../../src/main/api/app.ts'
import { hashOf } from '../../../src/main/files/hash.ts'
import type { Referee } from '../../../src/main/referee/open.ts'
import { english } from '../../../src/shared/messages/words.ts'
import { openTestReferee, tournamentOn } from '../../support/referee.ts'

/** A closed data folder with one backup, where North has 11 points. */
export async function playedFolder(dataDir?: string) {
  const referee = openTestReferee(dataDir)
  tournamentOn(referee, { name: 'First' }).play({ North: 'strikeout', East: 'star' })
  await referee.close()
  return referee.layout
}

export const namesIn = ({ store }: Pick<Referee, 'store'>) => store.all('tournaments').map(({ name }) => name)

export const hashOfFile = (file: string) => hashOf(readFileSync(file))

/** Each file that holds data, with its hash. */
export const contentsOf = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => !/-(shm|wal)$/.test(name) && statSync(join(folder, name)).isFile())
    .map((name) => `${name} ${hashOfFile(join(folder, name))}`)

export function overwrite(file: string, at: number, bytes: Buffer) {
  const handle = openSync(file, 'r+')
  writeSync(handle, bytes, 0, bytes.length, at)
  closeSync(handle)
}

/** The status and the message that the window would get. */
export async function post(referee: Referee, path: string, body: string | Uint8Array) {
  const answer = await createApi(referee).request(`/ui${path}`, { method: 'POST', body })
  const { error, ...rest } = await answer.json()
  return { status: answer.status, ...rest, ...(error && { error: english.say(error) }) }
}

/** The names of the files in a data folder whose bytes hold this text. */
export const filesHolding = ({ dataDir }, text: string) =>
  readdirSync(dataDir, { recursive: true, withFileTypes: true })
    .filter(
      (entry) =>
        entry.isFile() &&
        entry.name !== 'lock' &&
        readFileSync(join(entry.parentPath, entry.name)).includes(text),
    )
    .map(({ name }) => name)
