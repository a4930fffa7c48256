import { confirmFirst } from '../common/confirm.ts'
import { usePlay } from '../play/play.ts'

function useOfBoard(): string | undefined {
  const play = usePlay()
  if (play.table?.closedAt)
    return 'This round is closed. Its sheets would be judged again, and the standings could change.'
  if (play.sheets.length > 0) return 'Sheets have been handed in. They would all be judged again.'
  return play.round?.timer.state === 'ready' ? undefined : 'The timer has been started on this round.'
}

/** Asks before the dice or keys that a round is played with are replaced. `what` is such as "the board" or "the key". */
export async function mayReplace(what: string): Promise<boolean> {
  const text = usePlay().table?.setup ? useOfBoard() : undefined
  return (
    !text || confirmFirst({ title: `Replace ${what}?`, text, yes: `Replace ${what}`, no: `Keep ${what}` })
  )
}
