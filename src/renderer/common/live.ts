import { onScopeDispose, reactive, ref, shallowRef, watch } from 'vue'
import type { Ref } from 'vue'
import type { Notice, RefereeEvent } from '../../main/referee/core/referee.ts'
import type { LedgerChange } from '../../shared/ledger-change.ts'
import { messageOf } from './api.ts'
import { useNotices } from './notices.ts'

interface Query {
  refresh(): Promise<void>
  /** Resolves when the refreshes asked for so far are done. */
  settled(): Promise<void>
  concerns(change: LedgerChange): boolean
}

const queries = new Set<Query>()

export async function refreshAll(): Promise<void> {
  await Promise.all([...queries].map((query) => query.refresh()))
}

/** A change comes twice: with its command's answer, and on the event stream. */
const heard = new Set<number>()
const changesRemembered = 200

/** Resolves once the screen shows these changes. */
export async function showChanges(changes: LedgerChange[]): Promise<void> {
  const news = changes.filter(({ revision }) => !heard.has(revision))
  for (const { revision } of news) heard.add(revision)
  for (const revision of heard) if (heard.size > changesRemembered) heard.delete(revision)
  await Promise.all(
    [...queries].map((query) => (news.some(query.concerns) ? query.refresh() : query.settled())),
  )
}

/** How far the reader is, by sheet id. */
export const readingProgress = reactive(new Map<number, number>())

const noticeListeners = new Set<(notice: Notice) => void>()

/** Hears what changes did that the game master may not have expected, for as long as the component lives. */
export function onNotice(listener: (notice: Notice) => void): void {
  noticeListeners.add(listener)
  onScopeDispose(() => noticeListeners.delete(listener))
}

export function listenForChanges(): void {
  const source = new EventSource('/ui/events')
  // Whatever happened while the window was not listening.
  source.addEventListener('listening', () => void refreshAll())
  source.onmessage = ({ data }: MessageEvent<string>) => {
    const event = JSON.parse(data) as RefereeEvent
    if (event.kind === 'changed') void showChanges([event])
    else if (event.kind === 'trouble') useNotices().alarm(event.message)
    else if (event.kind === 'notice') for (const listener of noticeListeners) listener(event)
    else readingProgress.set(event.sheetId, event.share)
  }
}

export interface Live<Data> {
  data: Readonly<Ref<Data | undefined>>
  error: Readonly<Ref<string | undefined>>
}

/**
 * An answer from the ledger that stays current. It is asked again when `key` changes, and after each change that
 * `concerns` it, but not at all while the key is undefined.
 */
export function useLive<Key, Data>(
  key: () => Key | undefined,
  load: (key: Key) => Promise<Data>,
  concerns: (change: LedgerChange, key: Key) => boolean = () => true,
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
  const query: Query = {
    refresh,
    settled: () => running,
    concerns(change) {
      const asked = key()
      return asked !== undefined && concerns(change, asked)
    },
  }
  queries.add(query)
  onScopeDispose(() => queries.delete(query))
  return { data, error }
}

/** The key of an answer that depends on nothing. */
export const always = (): true => true
