import { showFace, showPlace } from '../../../../shared/games/boggle/dice.ts'
import { message } from '../../../../shared/messages/message.ts'
import { settleDice } from '../../../reader/one-photo/settle-dice.ts'
import { dictionaryOf } from '../../core/judging.ts'
import type { Referee } from '../../core/referee.ts'
import { setDice } from '../../core/shared-board.ts'
import { entriesOf, isListed, isReading, loadTable } from '../../core/table-record.ts'
import { remark, write } from '../../core/write.ts'

/** Once a table's sheets have all been read, their words settle what they can of the dice that the photo left in doubt. */
export function settleDiceByLists(referee: Referee, tableId: number): void {
  const record = loadTable(referee, tableId)
  const { setup, tray } = record.table
  if (setup?.game !== 'boggle' || !tray?.doubts.length || isReading(record)) return
  const written = record.sheets
    .flatMap(({ id }) => entriesOf(referee, id))
    .filter(isListed)
    .map(({ text, state, reading }) => (reading && state !== 'confirmed' ? reading : { text, sure: true }))
  const seen = { board: setup.board, doubts: tray.doubts }
  const { board, doubts } = settleDice(seen, written, dictionaryOf(referee, record)!, record.round.language)
  write(referee, { step: message('paper.listsSettleDice'), by: { kind: 'reader' } }, () => {
    setDice(referee, record, { setup: { ...setup, board }, tray: { ...tray, doubts } })
    for (const [die, face] of board.entries()) {
      const facts = { place: showPlace(board, die), face: showFace(face), seen: showFace(seen.board[die]!) }
      if (face !== seen.board[die]) remark(referee, record.tournament.id, message('paper.dieByLists', facts))
    }
  })
}
