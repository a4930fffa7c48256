// Makes the fixture of the current format: a data folder, an exported tournament, and what each must show.
import { cpSync, createWriteStream, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { formatVersion } from '../src/main/ledger/migrations.ts'
import { createReader } from '../src/main/reader/process/client.ts'
import { exportTournament } from '../src/main/referee/archive/export.ts'
import { openReferee } from '../src/main/referee/open.ts'
import { packageRoot } from '../src/main/resources.ts'
import { drawSheet } from '../tests/support/sheets.ts'
import { playBoggleStory, playFoggleStory, storedPortrait } from '../tests/support/story.ts'

const fixture = join(packageRoot, 'tests', 'fixtures', `format-${formatVersion}`)
if (existsSync(fixture)) throw new Error(`${fixture} exists. A changed schema needs a new format.`)

const dataDir = mkdtempSync(join(tmpdir(), 'strikeout-fixture-'))
const referee = openReferee({ dataDir, reader: createReader() })
const { jpeg } = await drawSheet({ entries: ['planet', 'seat', 'trinket', 'told'], name: 'North', size: 800 })
const boggle = await playBoggleStory(referee, jpeg)
const portraits = [boggle, playFoggleStory(referee)].map((id) => storedPortrait(referee, id))

for (const name of ['photos', 'dictionaries'])
  cpSync(join(dataDir, name), join(fixture, 'data', name), { recursive: true })
await pipeline(
  (await exportTournament(referee, boggle)).zip,
  createWriteStream(join(fixture, 'spring-cup.strikeout')),
)
await referee.close()
cpSync(referee.layout.ledger, join(fixture, 'data', 'ledger.sqlite'))
writeFileSync(join(fixture, 'expected.json'), `${JSON.stringify(portraits)}\n`)
rmSync(dataDir, { recursive: true })
