import { computed, reactive, watch } from 'vue'

/** A group's season or term. It is set once, and then looked at every week. */
export function useDays(groupId: number | undefined) {
  // eslint-disable-next-line strikeout/no-sentences -- a stored key
  const storageKey = `season ${groupId ?? 0}`
  const [from = '', to = ''] = localStorage.getItem(storageKey)?.split('/') ?? []
  const days = reactive({ from, to })
  watch(days, () => localStorage.setItem(storageKey, `${days.from}/${days.to}`))
  return {
    days,
    daysGiven: computed(() => ({ ...(days.from && { from: days.from }), ...(days.to && { to: days.to }) })),
  }
}
