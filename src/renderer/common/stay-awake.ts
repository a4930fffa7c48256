import { ref, watch } from 'vue'

const isShown = ref(!document.hidden)
document.addEventListener('visibilitychange', () => (isShown.value = !document.hidden))

/** Keeps the display on while `isNeeded`, since nobody touches the computer as they play. */
export function stayAwake(isNeeded: () => boolean): void {
  // A browser drops the lock of a hidden page, so it is asked for again when the page comes back.
  watch(
    () => isShown.value && isNeeded(),
    (isWanted, _, onCleanup) => {
      if (!isWanted) return
      // A computer that is saving its battery may refuse, and play goes on without it.
      const lock = navigator.wakeLock?.request('screen').catch(() => undefined)
      onCleanup(async () => (await lock)?.release())
    },
    { immediate: true },
  )
}
