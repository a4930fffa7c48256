import { blockedFace, placeOf, showFace, sizeOf } from '../../../../shared/games/boggle/dice.ts'
import { trayMargin } from '../../../../shared/games/boggle/photographed.ts'
import { InputError } from '../../../../shared/input-error.ts'
import { message, verbatim } from '../../../../shared/messages/message.ts'
import type { Referee } from '../../core/referee.ts'
import type { TableRecord } from '../../core/table-record.ts'
import { setBoard } from '../../games/boggle/set-board.ts'
import { answerOtherTray, questionAbout } from '../../games/boggle/tray.ts'
import { choice, wholeOf, type Question } from './question.ts'

/** A photo showed other dice than the board's. */
export function trayQuestions(referee: Referee, record: TableRecord): Question[] {
  const { id, otherTray } = record.table
  if (!otherTray) return []
  const { title, text: detail, yes, no } = questionAbout(referee, record, otherTray.board)
  return [
    {
      ...{ title, detail, key: `tray-${id}-${otherTray.photo.hash.slice(0, 8)}` },
      isAboutSheet: true,
      exhibits: [wholeOf(otherTray.photo)],
      choices: [
        choice('take', yes, () => answerOtherTray(referee, id, true)),
        choice('keep', no, () => answerOtherTray(referee, id, false)),
      ],
    },
  ]
}

export function dieQuestions(referee: Referee, { table: { id, setup, tray } }: TableRecord): Question[] {
  if (!tray || !setup || !('board' in setup)) return []
  const { board } = setup
  const size = sizeOf(board)
  const pitch = tray.photo.width / (size + 2 * trayMargin)
  const start = (place: number): number => (trayMargin + place + 0.1) * pitch

  return tray.doubts.map(({ die, faces }) => {
    function settle(face: string): void {
      if (!/^(\p{L}{1,2}|#)$/u.test(face)) throw new InputError(message('phones.typeOneFace'))
      setBoard(referee, id, board.with(die, face).join(' '), [die])
    }
    return {
      key: `die-${id}-${die}`,
      isAboutSheet: false,
      title: message('phones.whatIsOnDie'),
      detail: message('phones.dieLiesAt', placeOf(board, die)),
      exhibits: [
        {
          photo: tray.photo,
          box: [start(die % size), start(Math.floor(die / size)), 0.8 * pitch, 0.8 * pitch],
        },
      ],
      choices: faces.map((face) => ({
        ...{ id: `face:${face}`, isWritten: face !== blockedFace, take: () => settle(face) },
        label: face === blockedFace ? message('phones.blockedDie') : verbatim(showFace(face)),
      })),
      typing: { start: '', take: (typed) => settle(typed.trim()) },
    }
  })
}
