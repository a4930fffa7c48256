<script setup lang="ts">
import type { StepPlace } from '../../main/referee/core/edit.ts'
import type { Direction } from '../../main/referee/core/undo.ts'
import { api, ask, asQuery } from '../common/api.ts'
import { command } from '../common/command.ts'
import { modLabel, useKeys } from '../common/keys.ts'
import { useLive } from '../common/live.ts'
import { useNotices } from '../common/notices.ts'
import { say } from '../common/words.ts'

const props = defineProps<{ place: StepPlace }>()
const notices = useNotices()
const { data: next } = useLive(
  () => JSON.stringify(props.place),
  () => ask(api.undo.$get({ query: asQuery(props.place) })),
  ({ kinds }) => kinds.includes('steps'),
)

async function retrace(direction: Direction): Promise<void> {
  const done = await command(() => api.undo.$post({ query: asQuery(props.place), json: { direction } }))
  if (done)
    notices.tell(
      done.step
        ? `${direction === 'undo' ? 'Undone' : 'Redone'}: ${say(done.step)}`
        : `There is nothing to ${direction}.`,
    )
}

const keys: Record<string, Direction> = { 'Mod+z': 'undo', 'Mod+Shift+z': 'redo', 'Mod+y': 'redo' }
useKeys(
  (key) => {
    const direction = keys[key]
    return direction && (() => retrace(direction))
  },
  { everywhere: true },
)
</script>

<template>
  <button
    class="quiet small"
    data-repeats
    :disabled="!next?.undo"
    :title="`${say(next?.undo ?? 'Undo')} (${modLabel}Z)`"
    @click="retrace('undo')"
  >
    Undo
  </button>
  <button
    class="quiet small"
    data-repeats
    :disabled="!next?.redo"
    :title="`${say(next?.redo ?? 'Redo')} (${modLabel}Y)`"
    @click="retrace('redo')"
  >
    Redo
  </button>
</template>
