import { defineStore } from 'pinia'
import { computed } from 'vue'
import { useEntries } from './entries.ts'
import { usePlace } from './place.ts'
import { useRound } from './round.ts'
import { useTable } from './table.ts'
import { useTournament } from './tournament.ts'

export * from './paths.ts'

export const usePlay = defineStore('play', () => {
  const all = { ...useTournament(), ...usePlace(), ...useTable(), ...useRound(), ...useEntries() }
  return {
    ...all,
    words: computed(() => all.boardWords.value),
    error: computed(() => all.tournamentError.value ?? all.tableError.value),
    noun: all.entryKind,
    player: all.playerOf,
    judged: all.verdicts,
    go: all.goTo,
  }
})
