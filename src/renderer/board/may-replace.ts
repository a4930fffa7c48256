import { useOfBoard } from '../../shared/tournament/board-in-use.ts'
import { confirmFirst } from '../common/confirm.ts'
import { say } from '../common/words.ts'
import { usePlay } from '../play/play.ts'

/** Asks before the dice or keys that a round is played with are replaced. `what` is such as "the board" or "the key". */
export async function mayReplace(what: string): Promise<boolean> {
  const { table, room, sharesBoard } = usePlay()
  const sharing = sharesBoard ? (room?.tables ?? []) : []
  const inUse = sharing.filter(({ missingIds, playerIds }) => missingIds.length < playerIds.length)
  const text = table && useOfBoard({ ...table, sheets: [...table.sheets, ...inUse] })
  return (
    !text ||
    confirmFirst({ title: `Replace ${what}?`, text: say(text), yes: `Replace ${what}`, no: `Keep ${what}` })
  )
}
