import { parseBoard } from '../../../../shared/games/boggle/board.ts'
import { shakeRichBoard } from '../../../../shared/games/boggle/shake.ts'
import { InputError } from '../../../../shared/input-error.ts'
import type { BoggleSetup } from '../../../../shared/round.ts'
import { editTable } from '../../core/edit.ts'
import { dictionaryOf } from '../../core/judging.ts'
import type { Referee } from '../../core/referee.ts'
import { trayAfter } from './tray.ts'

/** Null shakes the edition's dice. `checked` are the dice that a person has compared with the photo. */
export function setBoard(
  referee: Referee,
  tableId: number,
  text: string | null,
  checked: number[] = [],
): void {
  editTable(referee, tableId, text === null ? 'Shake the dice' : 'Set the board', (record) => {
    const { round, table } = record
    const dictionary = dictionaryOf(referee, record)
    if (!dictionary) throw new InputError('This round is played with digits.')
    const { edition } = round
    const setup: BoggleSetup =
      text === null
        ? {
            game: 'boggle',
            edition,
            board: shakeRichBoard(edition, dictionary, round.rules.minLength, Math.random),
          }
        : parseBoard(text, edition)
    referee.store.update('tables', table.id, {
      setup,
      shaken: text === null,
      tray: text === null ? null : trayAfter(table, setup.board, checked),
    })
  })
}
