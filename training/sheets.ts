// Makes photos of lists for `strikeout measure`: sheets.ts HELD_OUT de|fr|es FOLDER
// German and French are in the ink of writers who were left out of training. Spanish is drawn, since we have none.
import { createCanvas } from '@napi-rs/canvas'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { builtInFile } from '../src/main/dictionary/built-in.ts'
import { openDictionary } from '../src/main/dictionary/dictionary.ts'
import { makeBoardText } from '../src/shared/games/boggle/board.ts'
import { findPath } from '../src/shared/games/boggle/path.ts'
import { solveBoard } from '../src/shared/games/boggle/solve.ts'
import { spellOnDice } from '../src/shared/languages/spelling.ts'
import type { Box } from '../src/shared/reading.ts'
import type { Board } from '../src/shared/round.ts'
import { photograph } from '../tests/support/sheets-camera.ts'
import { seededRandom, type Style } from '../tests/support/sheets-pen.ts'
import { drawPaper, drawSheet } from '../tests/support/sheets.ts'
import { readIndex, readPgm, type HeldOutCrop } from './held-out.ts'
import { boardWith, shuffled } from './plant.ts'

interface Sheet {
  board: Board
  texts: string[]
  jpeg: Buffer
  boxes: Box[]
}

const sheetCount = 24
const legalWords = { least: 5, most: 11 }

const [heldOut, name, folder] = process.argv.slice(2)
const language = (['de', 'fr', 'es'] as const).find((one) => one === name)
if (!heldOut || !language || !folder) throw new Error('Name the left-out crops, de, fr or es, and a folder')
const random = seededRandom(1)
const dictionary = openDictionary(builtInFile(language))
const spell = (text: string): string => spellOnDice(text, language)

function photoOf(crops: HeldOutCrop[], seed: number): Pick<Sheet, 'jpeg' | 'boxes'> {
  const page = drawPaper('ruled')
  const boxes = crops.map(({ file }, line): Box => {
    const { width, height, data } = readPgm(join(heldOut!, file))
    const ink = createCanvas(width, height)
    const pixels = ink.getContext('2d').createImageData(width, height)
    data.forEach((grey, at) => pixels.data.set([25, 35, 90, 255 - grey], 4 * at))
    ink.getContext('2d').putImageData(pixels, 0, 0)
    const box: Box = [140 + 30 * random(), 235 + 99 * line - 0.65 * height, 1.3 * width, 1.3 * height]
    page.getContext('2d').drawImage(ink, ...box)
    return box
  })
  const { jpeg, place } = photograph(page, { seed, tilt: 6 * random() - 3 })
  return { jpeg, boxes: boxes.map(place) }
}

/** One writer's words, of which one is not on the board. Their ink is then taken from the pile. */
function writtenSheet(pile: Set<HeldOutCrop>, seed: number): Sheet | undefined {
  const crops = [...new Map(Array.from(pile, (crop) => [spell(crop.text), crop])).values()]
  const words = shuffled(crops, random)
  // Marked letters are rare in this ink, and are what is new in it.
  const marked = words.filter(({ text }) => spell(text) !== text).slice(0, 2)
  const wanted = [...new Set([...marked, ...words])]
  const board = boardWith(
    wanted.map(({ text }) => spell(text)),
    random,
    language,
  )
  const { true: on = [], false: off = [] } = Object.groupBy(
    wanted,
    ({ text }) => `${findPath(board, spell(text)) !== undefined}`,
  )
  if (on.length < legalWords.least) return undefined
  const written = shuffled([...on.slice(0, legalWords.most), ...off.slice(0, 1)], random)
  for (const crop of written) pile.delete(crop)
  return { board, texts: written.map(({ text }) => text), ...photoOf(written, seed) }
}

function writtenSheets(kind: HeldOutCrop['kind']): Sheet[] {
  const words = readIndex(heldOut!).filter(
    (crop) => crop.kind === kind && crop.text.length <= 8 && dictionary.has(spell(crop.text)),
  )
  const piles = Array.from(Map.groupBy(words, ({ writer }) => writer).values(), (crops) => new Set(crops))
  const sheets: Sheet[] = []
  for (let turn = 0; turn < 4 * sheetCount && sheets.length < sheetCount; turn++) {
    const sheet = writtenSheet(piles[turn % piles.length]!, turn)
    if (sheet) sheets.push(sheet)
  }
  return sheets
}

const styles: Style[] = ['capitals', 'print', 'child', 'slanted', 'joined']
const withTilde = ['año', 'niño', 'señor', 'caña', 'uña', 'peña', 'sueño', 'moño', 'leña', 'soñar', 'baño']

async function drawnSheet(seed: number): Promise<Sheet> {
  const board = boardWith([withTilde[seed % withTilde.length]!, 'eran'], random, language)
  const texts = solveBoard(board, dictionary, { minLength: 3 })
    .map(({ word, proper = word }) => ({
      proper,
      worth: dictionary.commonness(word) + Number(word.includes('ñ')) / 3,
    }))
    .sort((a, b) => b.worth - a.worth)
    .slice(0, 10)
    .map(({ proper }) => proper)
  return { board, texts, ...(await drawSheet({ entries: texts, seed, style: styles[seed % styles.length] })) }
}

const sheets = language === 'es' ? [] : writtenSheets(language === 'de' ? 'german' : 'french')
while (language === 'es' && sheets.length < sheetCount) sheets.push(await drawnSheet(sheets.length))

for (const [at, { board, texts, jpeg, boxes }] of sheets.entries()) {
  const round = { language, board: makeBoardText(board), players: [{ name: 'North', photos: ['north.jpg'] }] }
  const truth = boxes.map(([x, y, width, height], line) => ({
    text: texts[line],
    at: [x + width / 2, y + height / 2].map(Math.round),
  }))
  const files = {
    'north.jpg': jpeg,
    'round.json': JSON.stringify(round),
    'truth.json': JSON.stringify({ North: truth }),
  }
  mkdirSync(join(folder, `round-${at + 1}`), { recursive: true })
  for (const [file, content] of Object.entries(files))
    writeFileSync(join(folder, `round-${at + 1}`, file), content)
}
const texts = sheets.flatMap(({ texts }) => texts)
console.log(
  `${sheets.length} sheets of ${texts.length} words, ${texts.filter((text) => /[^a-z]/.test(text)).length} with a marked letter`,
)
