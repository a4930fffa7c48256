<script setup lang="ts">
import { computed } from 'vue'
import { commandsDone } from '../common/command.ts'
import { useJustShown } from '../common/glance.ts'
import KeyButton from '../common/KeyButton.vue'
import { say } from '../common/words.ts'
import { readAgain, removePhoto } from '../sheets/sheet-commands.ts'
import { useNextStep } from './next-step.ts'
import type { Step } from './paths.ts'

/** A step's blue button. `isReady` may hold it back at the last moment. */
const props = defineProps<{ step: Step; disabled?: boolean; isReady?: () => Promise<boolean> }>()
const emit = defineEmits<{ start: []; handIn: []; close: [] }>()
const { moveOn, follow } = useNextStep()

const move = computed(() => moveOn(props.step))
const isWeighty = computed(() => move.value?.kind === 'close' || move.value?.kind === 'leave-out')
// The reveal may end, or a photo fail, under an Enter that was meant for something else.
const isJustShown = useJustShown(() => move.value?.kind)

async function act(): Promise<unknown> {
  const meant = move.value?.kind
  await commandsDone()
  if (props.isReady && !(await props.isReady())) return
  // What was still being saved may have changed where it leads.
  const now = move.value
  if (!now || now.kind !== meant) return
  switch (now.kind) {
    case 'go':
      return follow(now)
    case 'leave-out':
      return removePhoto(now.photo)
    case 'read-again':
      return readAgain(now.photo)
    case 'start':
      return emit('start')
    case 'hand-in':
      return emit('handIn')
    case 'close':
      return emit('close')
  }
}
</script>

<template>
  <KeyButton
    v-if="move"
    class="primary"
    press="Enter"
    :disabled="disabled || move.kind === 'wait' || (isWeighty && isJustShown)"
    @act="act"
    >{{ say(move.label) }}</KeyButton
  >
</template>
