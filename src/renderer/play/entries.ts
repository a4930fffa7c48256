import { computed } from 'vue'
import type { EntryView } from '../../main/referee/table/table-view.ts'
import { shared } from '../common/shared.ts'
import { useTable } from './table.ts'

/** The entries of the table in the address, by their ids. */
export const useEntries = shared(() => {
  const { table, sheets } = useTable()
  const verdicts = computed(() => {
    const judged = table.value?.result?.players.flatMap(({ entries }) => entries)
    return new Map(judged?.map((entry) => [entry.id, entry]))
  })
  const sources = computed(
    () =>
      new Map(
        sheets.value.flatMap((sheet) => sheet.entries.map((entry) => [entry.id, { sheet, entry }] as const)),
      ),
  )
  return {
    verdicts,
    /** Each entry with its sheet. */
    sources,
    isUnsure: ({ id }: EntryView): boolean => verdicts.value.get(id)?.verdict === 'unsure',
    unsureCount: computed(
      () => [...verdicts.value.values()].filter(({ verdict }) => verdict === 'unsure').length,
    ),
  }
})
