import type { NewRuling } from '../../main/referee/rulings/rulings.ts'
import type { JudgedEntry } from '../../shared/verdicts/verdict.ts'
import { api } from '../common/api.ts'
import { command } from '../common/command.ts'
import { useNotices } from '../common/notices.ts'
import { usePlay } from '../play/play.ts'

const reaches = { round: 'in this round', tournament: 'in this tournament', house: 'from now on' }

export async function rule(entry: JudgedEntry, ruling: Omit<NewRuling, 'entryId'>): Promise<boolean> {
  const play = usePlay()
  const json = { ...ruling, entryId: entry.id }
  if (!(await command(() => api.tables[':id'].rulings.$post({ ...play.atTable, json })))) return false
  const text = play.game.showEntry(entry.text)
  useNotices().tell(
    `${text} is ${ruling.decision === 'allow' ? 'allowed' : 'refused'} for everyone ${reaches[ruling.scope]}.`,
  )
  return true
}
