import { useOfBoard } from '../../shared/tournament/board-in-use.ts'
import { confirmFirst } from '../common/confirm.ts'
import { say, t } from '../common/words.ts'
import { useRound } from '../play/round.ts'
import { useTable } from '../play/table.ts'

const questions = {
  board: { title: 'board.replaceBoardTitle', yes: 'board.replaceBoard', no: 'board.keepBoard' },
  grid: { title: 'board.replaceGridTitle', yes: 'board.replaceGrid', no: 'board.keepGrid' },
  key: { title: 'board.replaceKeyTitle', yes: 'board.replaceKey', no: 'board.keepKey' },
  keys: { title: 'board.replaceKeysTitle', yes: 'board.replaceKeys', no: 'board.keepKeys' },
  game: { title: 'board.replaceGameTitle', yes: 'board.replaceGame', no: 'board.keepGame' },
} as const

/** Asks before the dice or keys that a round is played with are replaced. */
export async function mayReplace(what: keyof typeof questions): Promise<boolean> {
  const { title, yes, no } = questions[what]
  const table = useTable().table.value
  const room = useRound().room.value
  const sharesBoard = useRound().sharesBoard.value
  const sharing = sharesBoard ? (room?.tables ?? []) : []
  const inUse = sharing.filter(({ missingIds, playerIds }) => missingIds.length < playerIds.length)
  const text = table && useOfBoard({ ...table, sheets: [...table.sheets, ...inUse] })
  return !text || confirmFirst({ title: t(title), text: say(text), yes: t(yes), no: t(no) })
}
