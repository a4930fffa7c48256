// Root may write anywhere, so this process loads all that it needs and then becomes an ordinary user.
import { chmodSync } from 'node:fs'
import { join } from 'node:path'
import { createApi } from '../../../src/main/api/app.ts'
import { createReader } from '../../../src/main/reader/process/client.ts'
import { openReferee } from '../../../src/main/referee/open.ts'
import { english } from '../../../src/shared/messages/words.ts'
import { noisePhoto } from '../../support/noise.ts'
import Database from 'better-sqlite3'

const dataDir = process.argv[2]
const photo = noisePhoto(1)
const reader = createReader()
await reader.prepare(photo)
new Database(':memory:').close()
if (process.getuid() === 0) process.setuid(65534)

async function whileReadOnly(name: string, work: () => unknown) {
  chmodSync(join(dataDir, name), 0o500)
  try {
    return await work()
  } catch (error) {
    return error.message
  } finally {
    chmodSync(join(dataDir, name), 0o700)
  }
}

const open = () => openReferee({ dataDir, reader })
const opening = []
for (const name of ['.', 'ledger.sqlite', 'photos']) opening.push(await whileReadOnly(name, open))

const referee = open()
const handIn = async () =>
  (await createApi(referee).request('/ui/tables/1/photos?name=a', { method: 'POST', body: photo })).json()
const midRound = english.say((await whileReadOnly('photos', handIn)).error)
const again = await handIn()
console.log(JSON.stringify({ opening, midRound, again, sheets: referee.store.all('sheets').length }))
process.exit()
