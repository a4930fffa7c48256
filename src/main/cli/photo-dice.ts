import { makeBoardText } from '../../shared/games/boggle/board.ts'
import { showFace, showPlace } from '../../shared/games/boggle/dice.ts'
import { InputError } from '../../shared/input-error.ts'
import { about, message, sentences, type Message } from '../../shared/messages/message.ts'
import { withSecondView } from '../reader/one-photo/same-dice.ts'
import type { SeenDice } from '../reader/one-photo/settle-dice.ts'
import type { TrayReading } from '../reader/reader.ts'

export interface TrayInPhoto {
  path: string
  tray: TrayReading
}

export const sayDoubts = ({ board, doubts }: SeenDice): Message[] =>
  doubts.map(({ die, faces }) => {
    const [face, other] = [board[die]!, faces.find((face) => face !== board[die])!]
    return message('cli.checkDie', {
      place: showPlace(board, die),
      face: showFace(face),
      other: showFace(other),
    })
  })

const wholeTrays = (photos: TrayInPhoto[]) =>
  photos.flatMap(({ path, tray }) => (tray.shows === 'tray' ? { ...tray, path } : []))

/** A warning for each photo whose tray is not this board. */
export const findOtherDice = (photos: TrayInPhoto[], { board, doubts }: SeenDice): Message[] =>
  wholeTrays(photos)
    .filter((tray) => !withSecondView({ board, doubts }, tray))
    .map((tray) =>
      about(
        tray.path,
        message('cli.otherDice', { seen: makeBoardText(tray.board), board: makeBoardText(board) }),
      ),
    )

/** The clearest tray in a round's photos. */
export function chooseTray(photos: TrayInPhoto[]): SeenDice {
  const [clearest] = wholeTrays(photos).sort((a, b) => a.doubts.length - b.doubts.length)
  if (!clearest) {
    const part = photos.find(({ tray }) => tray.shows === 'part-of-tray')
    const cause = part && about(part.path, message('models.partOfTray'))
    throw new InputError(sentences(message('cli.noBoard'), cause))
  }
  const [conflict] = findOtherDice(photos, clearest)
  if (conflict) throw new InputError(conflict)
  return { board: clearest.board, doubts: clearest.doubts }
}
