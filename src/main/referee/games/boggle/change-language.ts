import { makeBoardText, parseBoard } from '../../../../shared/games/boggle/board.ts'
import { showFace } from '../../../../shared/games/boggle/dice.ts'
import type { LanguageName } from '../../../../shared/languages/names.ts'
import { languages } from '../../../../shared/languages/registry.ts'
import { message } from '../../../../shared/messages/message.ts'
import { tablesOf } from '../../../ledger/queries/play.ts'
import type { Row } from '../../../ledger/rows.ts'
import type { Referee } from '../../core/referee.ts'
import { remark } from '../../core/write.ts'

/**
 * Part of a step: an open round takes another language, and so do the boards that it already has.
 * A Q or an Ñ was entered by the old language's rules, so the game master is told how it now stands.
 */
export function changeLanguage(referee: Referee, round: Row<'rounds'>, language: LanguageName): void {
  if (language === round.language) return
  const { store } = referee
  store.update('rounds', round.id, { language })
  const qDiffers = languages[language].qFace !== languages[round.language].qFace
  const toCheck = new Set<string>()
  for (const { id } of tablesOf(store, round.id)) {
    const before = store.get('tables', id).setup
    if (before?.game !== 'boggle') continue
    const setup = parseBoard(makeBoardText(before.board), before.edition, language)
    // House words that it closed with, before it was opened again, were the old language's.
    store.update('tables', id, { setup, houseWords: null })
    for (const [die, face] of setup.board.entries())
      if (face !== before.board[die] || (qDiffers && face === languages[round.language].qFace))
        toCheck.add(showFace(face))
  }
  if (toCheck.size === 0) return
  const facts = { faces: [...toCheck], spelling: message(languages[language].spellingRule) }
  remark(referee, round.tournamentId, message('boggle.checkFaces', facts))
}
