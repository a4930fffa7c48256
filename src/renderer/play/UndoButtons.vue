<script setup lang="ts">
import { api } from '../common/api.ts'
import { command, commandsDone } from '../common/command.ts'
import { modLabel, useKeys } from '../common/keys.ts'
import { useNotices } from '../common/notices.ts'
import { usePlay } from './play.ts'

const play = usePlay()
const notices = useNotices()

async function retrace(direction: 'undo' | 'redo'): Promise<void> {
  await commandsDone()
  const label = play.round?.[direction]
  if (!label) return notices.tell(`There is nothing to ${direction} in this round.`)
  const done = await command(() => api.rounds[':id'][direction].$post(play.inRound))
  if (done) notices.tell(`${direction === 'undo' ? 'Undone' : 'Redone'}: ${label}`)
}

const keys: Record<string, 'undo' | 'redo'> = { 'Mod+z': 'undo', 'Mod+Shift+z': 'redo', 'Mod+y': 'redo' }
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
    :disabled="!play.round?.undo"
    :title="`${play.round?.undo ?? 'Undo'} (${modLabel}Z)`"
    @click="retrace('undo')"
  >
    Undo
  </button>
  <button
    class="quiet small"
    :disabled="!play.round?.redo"
    :title="`${play.round?.redo ?? 'Redo'} (${modLabel}Y)`"
    @click="retrace('redo')"
  >
    Redo
  </button>
</template>
