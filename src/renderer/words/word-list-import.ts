import { onScopeDispose, ref, shallowRef, watch } from 'vue'
import type { ImportChoices } from '../../main/dictionary/import.ts'
import type { ImportSummary } from '../../main/referee/words/imports.ts'
import { api, ask, messageOf } from '../common/api.ts'
import { refreshAll } from '../common/live.ts'

const progressMilliseconds = 250

/** Sends the files once, and previews them again for each change of `choices`. Leaving the scope cancels. */
export function useWordListImport(files: File[]) {
  const route = api.dictionaries.imports[':id']
  const choices = shallowRef<ImportChoices>({})
  const preview = shallowRef<ImportSummary>()
  const problem = ref<string>()
  /** How far the work is, while there is any. */
  const share = ref<number>()
  const opened = ask(api.dictionaries.imports.$post()).then(({ id }) => ({ param: { id } }))
  const sent = opened.then(async (draft) => {
    for (const body of files)
      await ask(route.files.$post({ ...draft, query: { name: body.name } }, { init: { body } }))
    return draft
  })

  watch(
    choices,
    async (json, _, onCleanup) => {
      let isCurrent = true
      const timer = setInterval(async () => {
        const progress = await sent.then((draft) => ask(route.progress.$get(draft))).catch(() => undefined)
        if (isCurrent && progress) share.value = progress.share
      }, progressMilliseconds)
      function stop(): void {
        isCurrent = false
        clearInterval(timer)
      }
      onCleanup(stop)
      share.value = 0
      const [summary, fault] = await sent
        .then((draft) => ask(route.preview.$post({ ...draft, json })))
        .then(
          (summary) => [summary, undefined] as const,
          (error: unknown) => [preview.value, messageOf(error)] as const,
        )
      if (!isCurrent) return
      stop()
      ;[preview.value, problem.value, share.value] = [summary, fault, undefined]
    },
    { immediate: true },
  )

  // An import that cannot be reached has nothing left to cancel.
  onScopeDispose(() => void opened.then((draft) => route.$delete(draft)).catch(() => {}))

  /** Gives the kept list's name, or else sets `problem`. */
  async function keep(label: string): Promise<string | undefined> {
    share.value = 1
    try {
      const { name } = await ask(route.finish.$post({ ...(await sent), json: { label } }))
      await refreshAll()
      return name
    } catch (error) {
      ;[problem.value, share.value] = [messageOf(error), undefined]
      return undefined
    }
  }

  return { choices, preview, problem, share, keep }
}
