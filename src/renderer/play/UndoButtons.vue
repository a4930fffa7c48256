<script setup lang="ts">
import type { StepPlace } from '../../main/referee/core/edit.ts'
import type { Direction } from '../../main/referee/core/undo.ts'
import { api, ask, asQuery } from '../common/api.ts'
import { command } from '../common/command.ts'
import { modLabel, useKeys } from '../common/keys.ts'
import { useLive } from '../common/live.ts'
import { useNotices } from '../common/notices.ts'
import { t } from '../common/words.ts'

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
        ? t(direction === 'undo' ? 'play.undone' : 'play.redone', { step: done.step })
        : t(direction === 'undo' ? 'play.nothingToUndo' : 'play.nothingToRedo'),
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
    :title="t('play.withKey', { label: next?.undo ?? t('play.undo'), key: `${modLabel}Z` })"
    @click="retrace('undo')"
  >
    {{ t('play.undo') }}
  </button>
  <button
    class="quiet small"
    data-repeats
    :disabled="!next?.redo"
    :title="t('play.withKey', { label: next?.redo ?? t('play.redo'), key: `${modLabel}Y` })"
    @click="retrace('redo')"
  >
    {{ t('play.redo') }}
  </button>
</template>
