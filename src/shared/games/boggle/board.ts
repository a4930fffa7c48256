import type { LanguageName } from '../../languages/names.ts'
import { faceOfLetter, languages } from '../../languages/registry.ts'
import { spellOnDice } from '../../languages/spelling.ts'
import { editionNames, type EditionName } from '../names.ts'
import { InputError } from '../../input-error.ts'
import type { Board, BoggleSetup } from '../../round.ts'
import { showFace, sizeOf } from './dice.ts'
import { editions } from './editions.ts'
import { message } from '../../messages/message.ts'

const longestText = 2000

/** A stretch of the text. Only a `qu` inside a run of letters is `loose`: one die or two. */
interface Piece {
  face: string
  loose: boolean
}

function parseRow(row: string, language: LanguageName): Piece[] {
  // A letter that is two on the dice would become a two-letter face, or push the row along.
  for (const letter of row.toLowerCase().normalize('NFC')) {
    const spelt = languages[language].onDice[letter]
    if (spelt && spelt !== letter)
      throw new InputError(message('boggle.letterOnNoDie', { letter, spelt: spelt.toUpperCase() }))
  }
  return spellOnDice(row, language)
    .split(/[\s,;]+/)
    .filter(Boolean)
    .flatMap((token) => {
      const stray = /[^a-zñ#]/u.exec(token)
      if (stray) throw new InputError(message('boggle.strayCharacter', { character: stray[0] }))
      if (/^[a-z]{2}$/.test(token)) return [{ face: token, loose: false }]
      return Array.from(token.matchAll(/qu|./g), ([face]) => ({ face, loose: face === 'qu' }))
    })
}

const countLoose = (pieces: Piece[]): number => pieces.filter((piece) => piece.loose).length

const canMake = (pieces: Piece[], dice: number): boolean =>
  pieces.length <= dice && dice <= pieces.length + countLoose(pieces)

function makeFaces(pieces: Piece[], dice: number, language: LanguageName): string[] {
  const toSplit = dice - pieces.length
  if (toSplit > 0 && toSplit < countLoose(pieces)) throw new InputError(message('boggle.unclearQu'))
  return pieces
    .flatMap(({ face, loose }) => (loose && toSplit > 0 ? ['q', 'u'] : face))
    .map((face) => faceOfLetter(face, language))
}

function wrongCount(count: number, edition?: EditionName): InputError {
  if (!edition) return new InputError(message('boggle.wrongCount', { count }))
  const { label, size } = editions[edition]
  return new InputError(message('boggle.wrongCountForEdition', { count, edition: label, needed: size ** 2 }))
}

/** An English set-up names no language, just as those that were stored before there were others. */
export const boggleSetup = (
  board: Board,
  edition: EditionName,
  language: LanguageName = 'en',
): BoggleSetup => ({
  game: 'boggle',
  edition,
  board,
  ...(language !== 'en' && { language }),
})

/** Reads a board by rows. Its size picks the edition, unless one is given. */
export function parseBoard(text: string, edition?: EditionName, language: LanguageName = 'en'): BoggleSetup {
  if (text.length > longestText) throw new InputError(message('boggle.farTooLong'))
  const rows = text
    .split(/[/|\r\n]/)
    .map((row) => parseRow(row, language))
    .filter((row) => row.length > 0)
  const pieces = rows.flat()
  const fitting = (edition ? [edition] : editionNames).find((name) =>
    canMake(pieces, editions[name].size ** 2),
  )
  if (!fitting) throw wrongCount(pieces.length, edition)

  const { size } = editions[fitting]
  if (rows.length !== size) return boggleSetup(makeFaces(pieces, size ** 2, language), fitting, language)
  const board = rows.flatMap((row, index) => {
    if (canMake(row, size)) return makeFaces(row, size, language)
    throw new InputError(
      message('boggle.wrongCountInRow', { row: index + 1, count: row.length, needed: size }),
    )
  })
  return boggleSetup(board, fitting, language)
}

export function makeBoardText(board: Board): string {
  const size = sizeOf(board)
  const row = (index: number): Board => board.slice(index * size, (index + 1) * size)
  return Array.from({ length: size }, (_, index) => row(index).map(showFace).join(' ')).join(' / ')
}
