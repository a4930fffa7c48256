import { onScopeDispose, reactive, ref, shallowRef, watch } from 'vue'
import type { Ref } from 'vue'
import type { RefereeEvent } from '../../main/referee/core/referee.ts'
import { messageOf } from './api.ts'
import { useNotices } from './notices.ts'

const queries = new Set<() => Promise<void>>()

export async function refreshAll(): Promise<void> {
  await Promise.all([...queries].map((refresh) => refresh()))
}

/** How far the reader is, by sheet id. */
export const readingProgress = reactive(new Map<number, number>())

export function listenForChanges(): void {
  new EventSource('/ui/events').onmessage = ({ data }: MessageEvent<string>) => {
    const event = JSON.parse(data) as RefereeEvent
    if (event.kind === 'changed') void refreshAll()
    else if (event.kind === 'trouble') useNotices().complain(event.message)
    else readingProgress.set(event.sheetId, event.share)
  }
}

export interface Live<Data> {
  data: Readonly<Ref<Data | undefined>>
  error: Readonly<Ref<string | undefined>>
}

/** An answer from the ledger that stays current. It is asked again when `key` changes, and not at all while that is undefined. */
export function useLive<Key, Data>(
  key: () => Key | undefined,
  load: (key: Key) => Promise<Data>,
): Live<Data> {
  const data = shallowRef<Data>()
  const error = ref<string>()
  let running = Promise.resolve()
  let waiting: Promise<void> | undefined

  async function fetchOnce(): Promise<void> {
    waiting = undefined
    const asked = key()
    if (asked === undefined) return
    const [answer, problem] = await load(asked).then(
      (answer) => [answer, undefined] as const,
      (failure: unknown) => [data.value, messageOf(failure)] as const,
    )
    if (asked !== key()) return
    data.value = answer
    error.value = problem
  }

  // One request at a time keeps answers in order; a burst of changes shares the next one.
  const refresh = (): Promise<void> => (waiting ??= running = running.then(fetchOnce))

  watch(
    key,
    () => {
      data.value = error.value = undefined
      void refresh()
    },
    { immediate: true, flush: 'sync' },
  )
  queries.add(refresh)
  onScopeDispose(() => queries.delete(refresh))
  return { data, error }
}

/** The key of an answer that depends on nothing. */
export const always = (): true => true
