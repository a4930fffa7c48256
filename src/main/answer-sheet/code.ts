// What each corner of a printed sheet says, in the 16 characters that the smallest QR code holds.
// Printed sheets outlive a release, so every form stays readable:
//   SO1 c f p nt NNNNNNNN   an answer sheet of release 1: corner, family, paper, two widths, the name's hash
//   S2 k nt EEEEE NNNNNN    an answer sheet: its kind, two widths, the entrant, the name's hash
//   S2 k EEEEE rr DDDDDD    a worksheet: its kind, the entrant, the round's number, the hash of its dice
import { randomInt } from 'node:crypto'
import { families } from '../../shared/games/names.ts'
import { papers } from '../../shared/regional.ts'
import type { BoggleSetup, FoggleSetup } from '../../shared/round.ts'
import { hashOf } from '../files/hash.ts'
import { corners, type Corner, type SheetFormat } from './layout.ts'

interface Common extends SheetFormat {
  corner: Corner
  /** An entrant's `sheetCode`. A spare worksheet has none, and neither has a sheet of release 1. */
  entrant?: string
}

/** For any round. */
export interface AnswerSheetCode extends Common {
  isWorksheet: false
  /** Millimetres of printed text, so that writing beside it is not painted out with it. */
  nameWidth: number
  titleWidth: number
  /** The start of a `nameCode`, for wherever the entrant is not known. */
  name: string
}

export interface WorksheetCode extends Common {
  isWorksheet: true
  /** From `roundCode` and `diceCode`. */
  round: string
  dice: string
}

export type Code = AnswerSheetCode | WorksheetCode

const widthStep = 4
const nobody = '00000'

const digits = (value: number, length: number): string =>
  (value % 36 ** length).toString(36).toUpperCase().padStart(length, '0')

/** Stands for a name of any length or script. */
export const nameCode = (name: string): string =>
  hashOf(name.normalize('NFC').trim().toLowerCase()).slice(0, 8).toUpperCase()

export const newEntrantCode = (): string => digits(randomInt(1, 36 ** nobody.length), nobody.length)

export const roundCode = (number: number): string => digits(number, 2)

/** Stands for the dice and the target that a worksheet shows. */
export function diceCode(setup: Pick<BoggleSetup, 'board'> | FoggleSetup): string {
  const shown = 'board' in setup ? setup.board : [setup.game, setup.grid, setup.key, setup.start]
  return digits(parseInt(hashOf(JSON.stringify(shown)).slice(0, 12), 16), 6)
}

const kinds = [false, true].flatMap((isWorksheet) =>
  papers.flatMap((paper) =>
    families.flatMap((family) => corners.map((corner) => ({ isWorksheet, paper, family, corner }))),
  ),
)

export function makeCode(code: Code): string {
  const { entrant = nobody } = code
  const kind = kinds.findIndex((each) =>
    Object.entries(each).every(([trait, value]) => code[trait as 'paper'] === value),
  )
  if (code.isWorksheet) return `S2${digits(kind, 1)}${entrant}${code.round}${code.dice}`
  const widths = [code.nameWidth, code.titleWidth].map((width) => digits(Math.ceil(width / widthStep), 1))
  return `S2${digits(kind, 1)}${widths.join('')}${entrant}${code.name.slice(0, 6)}`
}

const widthsAt = (text: string, at: number) => ({
  nameWidth: parseInt(text[at]!, 36) * widthStep,
  titleWidth: parseInt(text[at + 1]!, 36) * widthStep,
})

function parseFirstForm(text: string): Code | undefined {
  const [corner, family, paper] = [
    corners[Number(text[3])],
    families[Number(text[4])],
    papers[Number(text[5])],
  ]
  return (
    corner &&
    family &&
    paper && { isWorksheet: false, corner, family, paper, ...widthsAt(text, 6), name: text.slice(8) }
  )
}

export function parseCode(text: string): Code | undefined {
  if (/^SO1\d{3}[\dA-Z]{2}[\dA-F]{8}$/.test(text)) return parseFirstForm(text)
  const kind = /^S2[\dA-Z]{14}$/.test(text) ? kinds[parseInt(text[2]!, 36)] : undefined
  if (!kind) return undefined
  const entrantAt = (at: number) =>
    text.startsWith(nobody, at) ? undefined : text.slice(at, at + nobody.length)
  return kind.isWorksheet
    ? { ...kind, isWorksheet: true, entrant: entrantAt(3), round: text.slice(8, 10), dice: text.slice(10) }
    : { ...kind, isWorksheet: false, ...widthsAt(text, 3), entrant: entrantAt(5), name: text.slice(10) }
}

/** Whether the codes can all be corners of one page. */
export const isOneSheet = (codes: readonly Code[]): boolean =>
  new Set(codes.map((code) => makeCode({ ...code, corner: corners[0] }))).size === 1 &&
  new Set(codes.map(({ corner }) => corner)).size === codes.length
