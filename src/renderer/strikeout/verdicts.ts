import { computed } from 'vue'
import type { Decision } from '../../shared/round.ts'
import { explain } from '../../shared/verdicts/reason.ts'
import { namesOf, type JudgedEntry } from '../../shared/verdicts/verdict.ts'
import { say } from '../common/words.ts'
import { useTable } from '../play/table.ts'
import { useTournament } from '../play/tournament.ts'

const names = computed(() => namesOf(useTable().table.value?.result?.players ?? []))

/** An entry's reason in words, with the players' names as they are now. */
export const reasonOf = ({ reason }: JudgedEntry): string =>
  say(explain(reason, { ...names.value, player: (id) => useTournament().playerOf(id).name }))

/** Faults and repeats, which are folded away until someone asks. */
export const isFolded = ({ verdict }: JudgedEntry): boolean =>
  !['unsure', 'scored', 'shared'].includes(verdict)

/** What scored comes first, best on top, unless the list stays as it was written. What is folded comes last. */
export function inListOrder(entries: JudgedEntry[], isSorted: boolean): JudgedEntry[] {
  const rank = (entry: JudgedEntry): number =>
    isFolded(entry) ? 3 : isSorted ? ['unsure', 'scored', 'shared'].indexOf(entry.verdict) : 0
  return entries.toSorted((a, b) => rank(a) - rank(b) || (isSorted ? b.points - a.points : 0))
}

/** The ruling that would change this verdict. */
export const oppositeRuling = ({ verdict }: JudgedEntry): Decision =>
  ['scored', 'shared', 'repeat'].includes(verdict) ? 'refuse' : 'allow'
