import { editionNames, type EditionName } from '../names.ts'
import type { Board, BoggleSetup } from '../../round.ts'
import { showFace } from './dice.ts'
import { interim, type Interim } from '../../interim.ts'
import { message } from '../../messages/message.ts'

export interface Edition {
  label: string
  size: number
  /** Each die's six faces, spelt as on a board. */
  dice: readonly (readonly string[])[]
}

const parseDice = (text: string): string[][] =>
  text.split(/\s+/).map((die) => Array.from(die.matchAll(/[A-Z#][a-z]?/g), ([face]) => face.toLowerCase()))

export const editions: Record<EditionName, Edition> = {
  boggle: {
    label: 'Boggle',
    size: 4,
    dice: parseDice(`AAEEGN ABBJOO ACHOPS AFFKPS AOOTTW CIMOTU DEILRX DELRVY
      DISTTY EEGHNW EEINSU EHRTVW EIOSST ELRTTY HIMNUQu HLNNRZ`),
  },
  big: {
    label: 'Big Boggle',
    size: 5,
    dice: parseDice(`AAAFRS AAEEEE AAFIRS ADENNN AEEEEM AEEGMU AEGMNN AFIRSY BJKQuXZ
      CCENST CEIILT CEILPT CEIPST DDHNOT DHHLOR DHLNOR DHLNOR EIIITT
      EMOTTT ENSSSU FIPRSY GORRVW IPRRRY NOOTUW OOOTTU`),
  },
  'super-big': {
    label: 'Super Big Boggle',
    size: 6,
    dice: parseDice(`AAAFRS AAEEEE AAEEOO AAFIRS ABDEIO ADENNN AEEEEM AEEGMU AEGMNN
      AEILMN AEINOU AFIRSY AnErHeInQuTh BBJKXZ CCENST CDDLNN CEIITT CEIPST
      CFGNUY DDHNOT DHHLOR DHHNOW DHLNOR EHILRS EIILST EILPST EIO###
      EMTTTO ENSSSU GORRVW HIRSTV HOPRST IPRSYY JKQuWXZ NOOTUW OOOTTU`),
  },
}

export const editionOf = (board: Board): EditionName | undefined =>
  editionNames.find((name) => editions[name].dice.length === board.length)

/** `random` gives numbers from 0 up to but not including 1. */
export function shakeBoard(edition: EditionName, random: () => number): Board {
  const left = [...editions[edition].dice]
  const below = (count: number): number => Math.floor(random() * count)
  return editions[edition].dice.map(() => {
    const die = left.splice(below(left.length), 1)[0]!
    return die[below(die.length)]!
  })
}

/** The faces that compete for too few dice, if any: a bipartite matching of places to dice. */
function crowdedFaces(board: Board, dice: Edition['dice']): string[] | undefined {
  const shown: (string | undefined)[] = dice.map(() => undefined)
  for (const face of board) {
    const tried = new Set<number>()
    const place = (wanted: string): boolean =>
      dice.some((faces, die) => {
        if (tried.has(die) || !faces.includes(wanted)) return false
        tried.add(die)
        const taken = shown[die]
        if (taken !== undefined && !place(taken)) return false
        shown[die] = wanted
        return true
      })
    if (!place(face)) return [face, ...Array.from(tried, (die) => shown[die]!)]
  }
  return undefined
}

/** Only ever a warning, since real sets differ from one printing to the next. */
export function boardWarning({ board, edition }: BoggleSetup): Interim | undefined {
  const { label, dice } = editions[edition]
  const crowded = crowdedFaces(board, dice)?.map(showFace).sort()
  if (!crowded) return undefined
  return interim(
    crowded.length === 1
      ? message('boggle.diceLackFace', { edition: label, face: crowded[0]! })
      : message('boggle.diceCannotShow', { edition: label, faces: crowded.join(' ') }),
  )
}
