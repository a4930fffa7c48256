import { editionNames, type EditionName } from '../names.ts'
import { InputError } from '../../input-error.ts'
import type { Board, BoggleSetup } from '../../round.ts'
import { showFace, sizeOf } from './dice.ts'
import { editions } from './editions.ts'
import { foldWord } from './word.ts'
import { message } from '../../messages/message.ts'

const longestText = 2000

/** A stretch of the text. Only a `qu` inside a run of letters is `loose`: one die or two. */
interface Piece {
  face: string
  loose: boolean
}

function parseRow(row: string): Piece[] {
  return row
    .split(/[\s,;]+/)
    .filter(Boolean)
    .flatMap((token) => {
      const stray = /[^a-z#]/u.exec(token)
      if (stray) throw new InputError(message('boggle.strayCharacter', { character: stray[0] }))
      if (/^[a-z]{2}$/.test(token)) return [{ face: token, loose: false }]
      return Array.from(token.matchAll(/qu|./g), ([face]) => ({ face, loose: face === 'qu' }))
    })
}

const countLoose = (pieces: Piece[]): number => pieces.filter((piece) => piece.loose).length

const canMake = (pieces: Piece[], dice: number): boolean =>
  pieces.length <= dice && dice <= pieces.length + countLoose(pieces)

function makeFaces(pieces: Piece[], dice: number): string[] {
  const toSplit = dice - pieces.length
  if (toSplit > 0 && toSplit < countLoose(pieces)) throw new InputError(message('boggle.unclearQu'))
  return pieces.flatMap(({ face, loose }) =>
    loose && toSplit > 0 ? ['qu', 'u'] : face === 'q' ? 'qu' : face,
  )
}

function wrongCount(count: number, edition?: EditionName): InputError {
  if (!edition) return new InputError(message('boggle.wrongCount', { count }))
  const { label, dice } = editions[edition]
  return new InputError(
    message('boggle.wrongCountForEdition', { count, edition: label, needed: dice.length }),
  )
}

/** Reads a board by rows. Its size picks the edition, unless one is given. */
export function parseBoard(text: string, edition?: EditionName): BoggleSetup {
  if (text.length > longestText) throw new InputError(message('boggle.farTooLong'))
  const rows = text
    .split(/[/|\r\n]/)
    .map((row) => parseRow(foldWord(row)))
    .filter((row) => row.length > 0)
  const pieces = rows.flat()
  const fitting = (edition ? [edition] : editionNames).find((name) =>
    canMake(pieces, editions[name].dice.length),
  )
  if (!fitting) throw wrongCount(pieces.length, edition)

  const { size, dice } = editions[fitting]
  if (rows.length !== size) return { game: 'boggle', edition: fitting, board: makeFaces(pieces, dice.length) }
  const board = rows.flatMap((row, index) => {
    if (canMake(row, size)) return makeFaces(row, size)
    throw new InputError(
      message('boggle.wrongCountInRow', { row: index + 1, count: row.length, needed: size }),
    )
  })
  return { game: 'boggle', edition: fitting, board }
}

export function makeBoardText(board: Board): string {
  const size = sizeOf(board)
  const row = (index: number): Board => board.slice(index * size, (index + 1) * size)
  return Array.from({ length: size }, (_, index) => row(index).map(showFace).join(' ')).join(' / ')
}
