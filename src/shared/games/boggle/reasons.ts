import { z } from 'zod'
import type { Board } from '../../round.ts'
import { coded, idFact, textFact, type Wording } from '../../verdicts/facts.ts'
import { blockedFace, placeOf, showFace } from './dice.ts'
import type { Trace } from './path.ts'
import { formFaults, formMarks } from './word.ts'
import { message, type Message } from '../../messages/message.ts'

/** `place` is there only where several dice show the face. It is stored as `row 2, column 3`. */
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

function wordPlace(stored: string): Message {
  const [row = '', column = ''] = stored.match(/\d+/g) ?? []
  return message('boggle.place', { row, column })
}

export const boggleWording: Wording<BoggleReason> = {
  'too-short': ({ length: count, minLength, player }, names) =>
    player === undefined
      ? message('boggle.tooShort', { count, minLength })
      : message('boggle.tooShortFor', { count, minLength, name: names.player(player) }),
  'no-such-letter': ({ letter }) => message('boggle.noSuchLetter', { letter: letter.toUpperCase() }),
  'die-needed-twice': ({ die: { face, place } }) =>
    place
      ? message('boggle.dieNeededTwiceAt', { face: showFace(face), place: wordPlace(place) })
      : message('boggle.dieNeededTwice', { face: showFace(face) }),
  'half-a-die': ({ face, letter }) =>
    message('boggle.halfADie', { face: showFace(face), letter: letter.toUpperCase() }),
  'chain-breaks': ({ spelt, wanted, die: { face, place } }) => {
    const facts = { spelt: spelt.toUpperCase(), wanted: showFace(wanted), face: showFace(face) }
    return place
      ? message('boggle.chainBreaksAt', { ...facts, place: wordPlace(place) })
      : message('boggle.chainBreaks', facts)
  },
  'too-many-chains': () => message('boggle.tooManyChains'),
  'not-in-dictionary': () => message('boggle.notInDictionary'),
  'not-one-word': ({ mark }) => formFaults[mark],
}

function dieAt(board: Board, index: number): Die {
  const face = board[index]!
  const { row, column } = placeOf(board, index)
  return board.indexOf(face) === board.lastIndexOf(face)
    ? { face }
    : // eslint-disable-next-line strikeout/no-sentences -- a stored fact, which `wordPlace` words
      { face, place: `row ${row}, column ${column}` }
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
