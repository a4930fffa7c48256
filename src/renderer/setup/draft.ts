import { computed, nextTick, ref, watch } from 'vue'

interface Field {
  stored: () => string
  /** Resolves once `stored` shows the outcome, whether the text was taken or not. */
  save: (text: string) => unknown
  /** False for text that cannot be saved, which then stays in the field to be mended. */
  accepts: (text: string) => boolean
}

/** A field's text: what is being typed, which no news from elsewhere overwrites, or else what is stored. */
export function useDraft({ stored, save, accepts }: Field) {
  const typed = ref<string>()
  const isRefused = ref(false)
  /** The latest save, while it is on its way. */
  let sending: { text: string } | undefined

  function showStored(): void {
    typed.value = undefined
    isRefused.value = false
  }
  watch(stored, () => isRefused.value && showStored())

  async function send(text: string): Promise<void> {
    const own = (sending = { text })
    await save(text)
    await nextTick()
    if (sending !== own) return
    sending = undefined
    if (typed.value === text) showStored()
  }

  /** For every way out of the field. One way often sets off another, so a text is sent only once. */
  function commit(): void {
    const text = typed.value
    if (text === undefined || text === sending?.text) return
    isRefused.value = !accepts(text)
    if (isRefused.value) return
    if (sending || text !== stored()) void send(text)
    else showStored()
  }

  function type(text: string): void {
    typed.value = text
    isRefused.value = false
  }

  return { text: computed(() => typed.value ?? stored()), isRefused, type, commit }
}
