import { newEntrantCode } from '../../answer-sheet/code.ts'
import type { Referee } from '../core/referee.ts'
import { noStep, write } from '../core/write.ts'

function unusedCode({ store }: Referee): string {
  for (;;) {
    const sheetCode = newEntrantCode()
    if (!store.find('entrants', { sheetCode })) return sheetCode
  }
}

/** The codes to print for a tournament's players, by their ids. Paper cannot be taken back, so giving one is no step. */
export function giveSheetCodes(referee: Referee, tournamentId: number): Map<number, string> {
  const { store } = referee
  return write(referee, noStep, () => {
    const codes = new Map<number, string>()
    for (const { id, playerId, sheetCode } of store.all('entrants', { tournamentId })) {
      codes.set(playerId, sheetCode ?? unusedCode(referee))
      store.update('entrants', id, { sheetCode: codes.get(playerId) })
    }
    return codes
  })
}
