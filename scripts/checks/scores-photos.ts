// Has an installed Strikeout score the sample photos. The arguments are the command that runs it.
import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { cpSync, createWriteStream, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import PDFDocument from 'pdfkit'
import type { Result } from '../../src/main/cli/result.ts'
import { packageRoot, resourcePath } from '../../src/main/resources.ts'
import { sampleSheets } from '../sample-round.ts'

const [program = '', ...prefix] = process.argv.slice(2)
const folder = mkdtempSync(join(tmpdir(), 'strikeout photos '))
process.on('exit', () => rmSync(folder, { recursive: true }))
cpSync(resourcePath('sample'), folder, { recursive: true })
const sample = JSON.parse(readFileSync(join(folder, 'round.json'), 'utf8')) as object

function score(round: object, reader: string): Result['players'] {
  writeFileSync(join(folder, 'check.json'), JSON.stringify(round))
  const args = [...prefix, 'score', '--json', '--reader', reader, 'check.json']
  const { status, stdout, stderr } = spawnSync(program, args, { cwd: folder, encoding: 'utf8' })
  assert.equal(status, 0, stderr)
  // A model that fails to load would otherwise pass unseen, behind the fallback reader.
  assert.doesNotMatch(stderr, /tesseract/i)
  const { players } = JSON.parse(stdout) as Result
  console.log(
    `${reader}: ${players.map((p) => `${p.name} ${p.score} from ${p.entries.length} entries`).join(', ')}`,
  )
  return players
}

function assertRead(player: Result['players'][number] | undefined, share: number): void {
  const written = sampleSheets.find(({ name }) => name === player?.name)?.entries ?? []
  const read = written.filter((word) => player?.entries.some(({ text }) => text.toLowerCase() === word))
  assert.ok(read.length > share * written.length, `${player?.name}: only ${read.length} words were read`)
}

const players = score(sample, 'model')
assert.equal(players.length, sampleSheets.length)
for (const player of players) assertRead(player, 0.5)
assert.ok(players.some((player) => player.score > 0))

// The other reader, and the two decoders that load only when they are needed.
const scan = new PDFDocument({ size: 'A4' }).image(join(folder, 'north.jpg'), 0, 0, { fit: [595, 842] })
scan.end()
await pipeline(scan, createWriteStream(join(folder, 'north.pdf')))
const heic = join(packageRoot, 'tests', 'main', 'reader', 'image', 'fixtures', 'plain.heic')
const others = [
  { name: 'North', photos: ['north.pdf'] },
  { name: 'Blank', photos: [heic] },
]
assertRead(score({ ...sample, players: others }, 'tesseract')[0], 0.25)
