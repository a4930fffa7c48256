import { z } from 'zod'
import type { Board } from '../../round.ts'
import { coded, idFact, textFact, type Wording } from '../../verdicts/facts.ts'
import { counted } from '../../wording.ts'
import { blockedFace, showFace, showPlace } from './dice.ts'
import type { Trace } from './path.ts'
import { formFaults, formMarks } from './word.ts'

/** `place` is there only where several dice show the face. */
const die = z.object({ face: textFact, place: textFact.optional() })
type Die = z.infer<typeof die>

export const boggleReasonSchema = z.discriminatedUnion('code', [
  // `player` has a handicap.
  coded('too-short', { length: z.int(), minLength: z.int(), player: idFact.optional() }),
  coded('no-such-letter', { letter: textFact }),
  coded('die-needed-twice', { die }),
  coded('half-a-die', { face: textFact, letter: textFact }),
  coded('chain-breaks', { spelt: textFact, wanted: textFact, die }),
  coded('too-many-chains', {}),
  coded('not-in-dictionary', {}),
  coded('not-one-word', { mark: z.enum(formMarks) }),
])
export type BoggleReason = z.infer<typeof boggleReasonSchema>

const nameDie = ({ face, place }: Die): string => `the ${showFace(face)}${place ? ` in ${place}` : ''}`

export const boggleWording: Wording<BoggleReason> = {
  'too-short': ({ length, minLength, player }, names) => {
    const has = length === 0 ? 'No letters' : `Only ${counted(length, 'letter')}`
    return `${has}: ${player === undefined ? 'a word' : names.player(player)} needs at least ${minLength}`
  },
  'no-such-letter': ({ letter }) => `There is no ${letter.toUpperCase()} on the board`,
  'die-needed-twice': ({ die }) => `It needs ${nameDie(die)} twice`,
  'half-a-die': ({ face, letter }) =>
    `The ${showFace(face)} die is both its letters, and gives no lone ${letter.toUpperCase()}`,
  'chain-breaks': ({ spelt, wanted, die }) =>
    `The chain breaks after ${spelt.toUpperCase()}: no ${showFace(wanted)} touches ${nameDie(die)}`,
  'too-many-chains': () => 'This board has too many ways to trace it for all of them to be tried',
  'not-in-dictionary': () => 'Not in the dictionary',
  'not-one-word': ({ mark }) => formFaults[mark],
}

function dieAt(board: Board, index: number): Die {
  const face = board[index]!
  return board.indexOf(face) === board.lastIndexOf(face) ? { face } : { face, place: showPlace(board, index) }
}

/** Says where the chain breaks, or which die is needed twice. */
export function offBoardReason(board: Board, word: string, { path, neededTwice }: Trace): BoggleReason {
  const supply = board.filter((face) => face !== blockedFace).join('')
  const missing = [...word].find((letter) => !supply.includes(letter))
  if (missing) return { code: 'no-such-letter', letter: missing }
  if (neededTwice !== undefined) return { code: 'die-needed-twice', die: dieAt(board, neededTwice) }

  const spelt = path.map((index) => board[index]).join('')
  const letter = word.charAt(spelt.length)
  const wanted = board.find((face) => word.startsWith(face, spelt.length))
  const last = path.at(-1)
  if (wanted === undefined || last === undefined)
    return { code: 'half-a-die', face: board.find((face) => face.includes(letter)) ?? letter, letter }
  return { code: 'chain-breaks', spelt, wanted, die: dieAt(board, last) }
}
