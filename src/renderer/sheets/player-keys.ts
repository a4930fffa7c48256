import { computed } from 'vue'
import type { ComputedRef } from 'vue'
import { usePlay } from '../play/play.ts'

const digits = [...'1234567890']

/** A digit for each player id. At a table of more than ten, they go to the first ten who have no sheet yet. */
export function usePlayerKeys(): ComputedRef<Map<number, string>> {
  const play = usePlay()
  return computed(() => {
    const fits = play.seated.length <= digits.length
    const keyed = play.seated.filter(({ id }) => fits || !play.sheets.some(({ playerId }) => playerId === id))
    return new Map(keyed.slice(0, digits.length).map(({ id }, index) => [id, digits[index] ?? '']))
  })
}
