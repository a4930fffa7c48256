import type { Dice } from '../../languages/language.ts'
import type { LanguageName } from '../../languages/names.ts'
import { faceOfLetter, languages } from '../../languages/registry.ts'
import { editionNames, type EditionName } from '../names.ts'
import type { Board, BoggleSetup } from '../../round.ts'
import { showFace } from './dice.ts'
import { message, type Message } from '../../messages/message.ts'

export interface Edition {
  label: string
  size: number
}

export const editions: Record<EditionName, Edition> = {
  boggle: { label: 'Boggle', size: 4 },
  big: { label: 'Big Boggle', size: 5 },
  'super-big': { label: 'Super Big Boggle', size: 6 },
}

export const editionOf = (board: Board): EditionName | undefined =>
  editionNames.find((name) => editions[name].size ** 2 === board.length)

/**
 * Shakes the language's dice or, where it has none for this edition, draws letters by how often it uses them.
 * `random` gives numbers from 0 up to but not including 1.
 */
export function shakeBoard(edition: EditionName, random: () => number, language: LanguageName = 'en'): Board {
  const below = (count: number): number => Math.floor(random() * count)
  const pick = (faces: readonly string[]): string => faces[below(faces.length)]!
  const { dice, letters } = languages[language]
  const left = dice[edition]?.slice()
  const bag = left ? [] : Object.entries(letters).flatMap(([letter, count]) => [...letter.repeat(count)])
  return Array.from({ length: editions[edition].size ** 2 }, () =>
    left ? pick(left.splice(below(left.length), 1)[0]!) : faceOfLetter(pick(bag), language),
  )
}

/** The faces that compete for too few dice, if any: a bipartite matching of places to dice. */
function crowdedFaces(board: Board, dice: Dice): string[] | undefined {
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
export function boardWarning({ board, edition, language = 'en' }: BoggleSetup): Message | undefined {
  const { label } = editions[edition]
  const dice = languages[language].dice[edition]
  const crowded = dice && crowdedFaces(board, dice)?.map(showFace).sort()
  if (!crowded) return undefined
  return crowded.length === 1
    ? message('boggle.diceLackFace', { edition: label, face: crowded[0]! })
    : message('boggle.diceCannotShow', { edition: label, faces: crowded.join(' ') })
}
