<script setup lang="ts">
import { computed, ref } from 'vue'
import { blockedFace, placeOf, showFace } from '../../../shared/games/boggle/dice.ts'
import type { Board } from '../../../shared/round.ts'
import DiceTray from '../../common/DiceTray.vue'
import { t } from '../../common/words.ts'

/** Any die can be tapped after any other. Holding a player to a chain would be a hint that paper does not give. */
const props = defineProps<{ board: Board; doubtful: number[]; draft: string }>()
const emit = defineEmits<{ type: [letters: string] }>()
const tapped = ref<number[]>([])

/** As far as the taps still spell the start of what is in the field. */
const lit = computed(() => {
  let spelt = ''
  return tapped.value.filter((die) => props.draft.toLowerCase().startsWith((spelt += props.board[die])))
})

function tap(die: number): void {
  tapped.value = [...lit.value, die]
  emit('type', props.board[die]!)
}

const forget = (): void => void (tapped.value = [])
defineExpose({ forget })

const nameOf = (die: number): string =>
  t('phone.dieAt', {
    face: props.board[die] === blockedFace ? t('phone.block') : showFace(props.board[die]!),
    ...placeOf(props.board, die),
  })
</script>

<template>
  <DiceTray :faces="board" :path="lit" :doubtful>
    <template #die="{ index }">
      <button
        type="button"
        :aria-label="nameOf(index)"
        :disabled="board[index] === blockedFace"
        @click="tap(index)"
      >
        {{ showFace(board[index]!) }}
      </button>
    </template>
  </DiceTray>
</template>

<style scoped>
.die > button {
  width: 100%;
  height: 100%;
  min-height: 0;
  padding: 0;
  border: 0;
  background: none;
  font-weight: inherit;
}
</style>
