import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createCanvas, GlobalFonts, loadImage } from '@napi-rs/canvas'
import { resourcePath } from '../src/main/resources.ts'
import { parseBoard } from '../src/shared/games/boggle/board.ts'
import { showFace } from '../src/shared/games/boggle/dice.ts'
import { drawSheet } from '../tests/support/sheets.ts'
import { board, boardWords, names, pick } from './material.ts'
import { newFolder } from './measure.ts'

export interface PhotographedRound {
  board: string
  dicePhoto: string
  sheetPhotos: string[]
  /** What each player really wrote. */
  lists: Record<string, string[]>
}

function save(name: string, jpeg: Buffer): string {
  const file = join(newFolder(), name)
  writeFileSync(file, jpeg)
  return file
}

/** A tray from above, with its dice lying every way up. */
function drawTray(text: string): string {
  GlobalFonts.registerFromPath(resourcePath('fonts', 'NotoSans-Bold.ttf'), 'dice')
  const faces = parseBoard(text).board
  const [size, pitch] = [Math.sqrt(faces.length), 200]
  const canvas = createCanvas((size + 3) * pitch, (size + 3) * pitch)
  const context = canvas.getContext('2d')
  function block(colour: string, side: number): void {
    context.fillStyle = colour
    context.beginPath()
    context.roundRect(-side / 2, -side / 2, side, side, 30)
    context.fill()
  }
  context.translate(canvas.width / 2, canvas.height / 2)
  block('#8a6a3c', 2 * canvas.width)
  context.rotate(0.06)
  block('#24456e', (size + 0.4) * pitch)
  Object.assign(context, { font: '100px dice', textAlign: 'center', textBaseline: 'middle' })
  faces.forEach((face, die) => {
    context.save()
    context.translate(
      ((die % size) - (size - 1) / 2) * pitch,
      (Math.floor(die / size) - (size - 1) / 2) * pitch,
    )
    context.rotate((die * die + die) * (Math.PI / 4))
    block('#f1ead8', 0.85 * pitch)
    context.fillStyle = '#1c2f52'
    context.fillText(showFace(face), 0, 0)
    if ('mwz'.includes(face)) context.fillRect(-35, 50, 70, 8)
    context.restore()
  })
  return save('dice.jpg', canvas.toBuffer('image/jpeg', 90))
}

async function drawRound(): Promise<PhotographedRound> {
  const lists = Object.fromEntries(
    names.slice(0, 4).map((name, seat) => [name, pick(pick(boardWords, 50, 9), 30, seat + 1)]),
  )
  const canvas = createCanvas(3000, 4000)
  for (const [seat, [name, entries]] of Object.entries(lists).entries()) {
    const { jpeg } = await drawSheet({ name, entries, seed: seat + 1, size: 2000 })
    canvas
      .getContext('2d')
      .drawImage(await loadImage(jpeg), (seat % 2) * 1500, (seat >> 1) * 2000, 1500, 2000)
  }
  return {
    board,
    dicePhoto: drawTray(board),
    sheetPhotos: [save('table.jpg', canvas.toBuffer('image/jpeg', 90))],
    lists,
  }
}

function readRound(folder: string): PhotographedRound {
  const read = (file: string): unknown => JSON.parse(readFileSync(join(folder, file), 'utf8'))
  const round = read('round.json') as { board: string; photos?: string[]; players: { photos?: string[] }[] }
  const truth = read('truth.json') as Record<string, { text: string }[]>
  return {
    board: round.board,
    dicePhoto: drawTray(round.board),
    sheetPhotos: [round, ...round.players].flatMap(({ photos = [] }) =>
      photos.map((photo) => join(folder, photo)),
    ),
    lists: Object.fromEntries(
      Object.entries(truth).map(([name, words]) => [name, words.map(({ text }) => text)]),
    ),
  }
}

/** The rounds in the folder that STRIKEOUT_SHEETS names, or else one that is drawn here. */
export async function photographedRounds(): Promise<PhotographedRound[]> {
  const folder = process.env.STRIKEOUT_SHEETS
  return folder ? readdirSync(folder).map((name) => readRound(join(folder, name))) : [await drawRound()]
}
