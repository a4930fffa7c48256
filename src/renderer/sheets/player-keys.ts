import { computed } from 'vue'
import type { ComputedRef } from 'vue'
import { useKeys } from '../common/keys.ts'
import { useTable } from '../play/table.ts'
import { seatKeys } from './seat-keys.ts'

type PlayerKeys = ComputedRef<Map<number, string>>

/** A number for each player id. */
export function usePlayerKeys(): PlayerKeys {
  const { seated } = useTable()
  return computed(
    () => new Map(seatKeys(seated.value.length).map((key, seat) => [seated.value[seat]!.id, key])),
  )
}

/** A digit left over from a slip must not begin the next number. */
const longestPause = 2000

/** Hears the numbers that take several keys. A button hears a single digit itself. */
export function useLongKeys(keys: PlayerKeys, choose: (playerId: number) => unknown): void {
  let [typed, typedAt] = ['', 0]
  useKeys((key, { timeStamp }) => {
    const [{ length } = ''] = keys.value.values()
    if (length < 2 || !/^\d$/.test(key)) return undefined
    return () => {
      typed = (timeStamp - typedAt < longestPause && typed.length < length ? typed : '') + key
      typedAt = timeStamp
      for (const [playerId, number] of keys.value) if (number === typed) choose(playerId)
    }
  })
}
