import type { NewRuling } from '../../main/referee/rulings/rulings.ts'
import { message } from '../../shared/messages/message.ts'
import { shownText, type JudgedEntry } from '../../shared/verdicts/verdict.ts'
import { api } from '../common/api.ts'
import { command } from '../common/command.ts'
import { useNotices } from '../common/notices.ts'
import { usePlace } from '../play/place.ts'
import { useTournament } from '../play/tournament.ts'

const outcomes = {
  allow: {
    round: 'strikeout.allowedInRound',
    tournament: 'strikeout.allowedInTournament',
    house: 'strikeout.allowedFromNowOn',
  },
  refuse: {
    round: 'strikeout.refusedInRound',
    tournament: 'strikeout.refusedInTournament',
    house: 'strikeout.refusedFromNowOn',
  },
} as const

export async function rule(entry: JudgedEntry, ruling: Omit<NewRuling, 'entryId'>): Promise<boolean> {
  const { game } = useTournament()
  const { atTable } = usePlace()
  const json = { ...ruling, entryId: entry.id }
  if (!(await command(() => api.tables[':id'].rulings.$post({ ...atTable.value, json })))) return false
  const text = game.value.showEntry(shownText(entry))
  useNotices().tell(message(outcomes[ruling.decision][ruling.scope], { text }))
  return true
}
