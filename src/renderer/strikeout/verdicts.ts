import { computed } from 'vue'
import type { Decision } from '../../shared/round.ts'
import { explain } from '../../shared/verdicts/reason.ts'
import { isFault, namesOf, type JudgedEntry } from '../../shared/verdicts/verdict.ts'
import { say } from '../common/words.ts'
import { useTable } from '../play/table.ts'
import { useTournament } from '../play/tournament.ts'

const names = computed(() => namesOf(useTable().table.value?.result?.players ?? []))

/** An entry's reason in words, with the players' names as they are now. */
export const reasonOf = ({ reason }: JudgedEntry): string =>
  say(explain(reason, { ...names.value, player: (id) => useTournament().playerOf(id).name }))

/** What matters comes first: the unsure, then what scores, the faults, and last what is struck. */
export function inListOrder(entries: JudgedEntry[]): JudgedEntry[] {
  const rank = (entry: JudgedEntry): number =>
    isFault(entry) ? 2 : ({ unsure: 0, scored: 1 }[entry.verdict as string] ?? 3)
  return entries.toSorted((a, b) => rank(a) - rank(b))
}

/** The ruling that would change this verdict. */
export const oppositeRuling = ({ verdict }: JudgedEntry): Decision =>
  ['scored', 'shared', 'repeat'].includes(verdict) ? 'refuse' : 'allow'
