// Kills the built program during writes, and checks the ledger each time. Arguments: how many kills, and a seed.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { crashRepeatedly } from '../../tests/support/crash.ts'

const [kills = 200, seed = 1] = process.argv.slice(2).map(Number)
if (!(kills > 0 && Number.isInteger(kills + seed)))
  throw new Error('Usage: npm run check:crash -- [KILLS] [SEED]')

const dataDir = mkdtempSync(join(tmpdir(), 'strikeout-crash-'))
console.error(`The data is in ${dataDir}, and stays there if a check fails.`)
const { changes, photos, midFile } = await crashRepeatedly(dataDir, kills, seed, (count) => {
  if (count % 10 === 0) console.error(`${count} of ${kills}`)
})
rmSync(dataDir, { recursive: true })
console.log(`${kills} kills with seed ${seed}; ${midFile} of them left a photo or a backup half made.`)
console.log(`All ${changes} acknowledged changes survived, ${photos} photos among them.`)
