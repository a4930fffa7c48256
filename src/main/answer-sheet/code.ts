import { families, type Family } from '../../shared/games/names.ts'
import { papers, type Paper } from '../../shared/regional.ts'
import { hashOf } from '../files/hash.ts'
import { corners, type Corner } from './layout.ts'

/** What each corner of an answer sheet says, in the 16 characters that the smallest QR code holds. */
export interface Code {
  corner: Corner
  family: Family
  paper: Paper
  /** Millimetres of printed text, so that writing beside it is not painted out with it. */
  nameWidth: number
  titleWidth: number
  player: string
}

const prefix = 'SO1'
const pattern = new RegExp(`^${prefix}(\\d)(\\d)(\\d)([\\dA-Z])([\\dA-Z])([\\dA-F]{8})$`)
const widthStep = 4

/** Stands for a name of any length or script. */
export const playerKey = (name: string): string =>
  hashOf(name.normalize('NFC').trim().toLowerCase()).slice(0, 8).toUpperCase()

export function makeCode({ corner, family, paper, nameWidth, titleWidth, player }: Code): string {
  const widths = [nameWidth, titleWidth].map((width) => Math.ceil(width / widthStep).toString(36))
  const parts = [
    prefix,
    corners.indexOf(corner),
    families.indexOf(family),
    papers.indexOf(paper),
    ...widths,
    player,
  ]
  return parts.join('').toUpperCase()
}

export function parseCode(text: string): Code | undefined {
  const match = pattern.exec(text)
  if (!match) return undefined
  const digit = (group: number) => parseInt(match[group]!, 36)
  const [corner, family, paper] = [corners[digit(1)], families[digit(2)], papers[digit(3)]]
  if (!corner || !family || !paper) return undefined
  return {
    corner,
    family,
    paper,
    nameWidth: digit(4) * widthStep,
    titleWidth: digit(5) * widthStep,
    player: match[6]!,
  }
}
