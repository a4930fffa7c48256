// Reads the photos that training left out, with the app's own reader: node training/dice/evaluate.ts PHOTOS HELD-OUT.txt
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { readTray } from '../../src/main/reader/dice/read-tray.ts'
import { makeBoardText, parseBoard } from '../../src/shared/games/boggle/board.ts'
import { sizeOf } from '../../src/shared/games/boggle/dice.ts'
import type { Board } from '../../src/shared/round.ts'

/** The labels start from any corner, and run either way. */
function wrongDice(read: Board, wanted: Board): number[] {
  if (read.length !== wanted.length) return [...read.keys()]
  const size = sizeOf(wanted)
  let turned = wanted
  const tries = Array.from({ length: 8 }, (_, step) => {
    turned = turned.map((_, die, faces) => {
      const [row, column] = [Math.floor(die / size), die % size]
      return faces[step % 2 ? row * size + size - 1 - column : column * size + row]!
    })
    return [...read.keys()].filter((die) => read[die] !== turned[die])
  })
  return tries.sort((a, b) => a.length - b.length)[0]!
}

const [folder = '', list = ''] = process.argv.slice(2)
const truth = JSON.parse(readFileSync(join(folder, 'truth.json'), 'utf8')) as Record<string, string>
const names = readFileSync(list, 'utf8').trim().split('\n')
const counts = { photos: names.length, right: 0, asked: 0, silent: 0 }
for (const name of names) {
  const tray = await readTray(readFileSync(join(folder, name)))
  if (tray.shows !== 'tray') {
    counts.asked++
    console.log(`${name}: ${tray.shows}`)
    continue
  }
  const wrong = wrongDice(tray.board, parseBoard(truth[name]!).board)
  const isSilent = wrong.some((die) => !tray.doubts.some((doubt) => doubt.die === die))
  if (wrong.length === 0) counts.right++
  else
    console.log(
      `${name}: ${makeBoardText(tray.board)} differs at ${wrong.join(', ')}${isSilent ? ', unmarked' : ''}`,
    )
  if (tray.doubts.length > 0) counts.asked++
  if (isSilent) counts.silent++
}
console.log(counts)
