import { boggleSetup, parseBoard } from '../../../../shared/games/boggle/board.ts'
import { shakeRichBoard } from '../../../../shared/games/boggle/shake.ts'
import { InputError } from '../../../../shared/input-error.ts'
import { message } from '../../../../shared/messages/message.ts'
import type { Board } from '../../../../shared/round.ts'
import { dictionaryOf } from '../../core/judging.ts'
import type { Referee } from '../../core/referee.ts'
import { setDice } from '../../core/shared-board.ts'
import { loadTable } from '../../core/table-record.ts'
import { write } from '../../core/write.ts'
import { trayAfter } from './tray.ts'

/** Null shakes the edition's dice. `checked` are the dice that a person has compared with the photo. */
export function setBoard(
  referee: Referee,
  tableId: number,
  text: string | null,
  checked: number[] = [],
): void {
  const record = loadTable(referee, tableId)
  const step = text === null ? message('steps.shakeDice') : message('steps.setBoard')
  write(referee, { step }, () => {
    const { round, table } = record
    const dictionary = dictionaryOf(referee, record)
    if (!dictionary) throw new InputError(message('referee.playedWithDigits'))
    const { edition, language, rules } = round
    const shake = (): Board => shakeRichBoard(edition, dictionary, rules.minLength, Math.random, language)
    const setup =
      text === null ? boggleSetup(shake(), edition, language) : parseBoard(text, edition, language)
    setDice(referee, record, {
      setup,
      shaken: text === null,
      tray: text === null ? null : trayAfter(table, setup.board, checked),
    })
  })
}
